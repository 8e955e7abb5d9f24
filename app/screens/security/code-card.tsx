import { AuthCard } from "~/screens/accounts/auth-card";
import { PostButton, SubmitButton } from "~/ui/button";
import { TextField } from "~/ui/fields";
import { Fold } from "~/ui/fold";
import { Form } from "~/ui/form";

/** A login's second step. */
export function CodeCard() {
  return (
    <AuthCard title="Enter your code" description="Your authenticator app shows it under Playfair.">
      <Form id="code">
        <TextField
          name="code"
          label="Code"
          autoComplete="one-time-code"
          hint="Six digits, or a recovery code."
        />
        <SubmitButton className="w-full">Log in</SubmitButton>
      </Form>
      <Fold title="Lost your phone?">
        <p className="text-sm text-stone-600">
          Enter one of the recovery codes that you kept. Without them, ask this server's operator to run{" "}
          <code className="font-semibold">playfair reset-two-factor</code> with your e-mail address.
        </p>
      </Fold>
      <PostButton intent="cancel" look="quiet" className="w-full">
        Use another account
      </PostButton>
    </AuthCard>
  );
}
