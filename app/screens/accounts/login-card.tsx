import { Link } from "@remix-run/react";
import type { signUpState } from "~/domain/companies/accounts/sign-up.server";
import { SubmitButton } from "~/ui/button";
import { TextField } from "~/ui/fields";
import { Form } from "~/ui/form";
import { Notice } from "~/ui/notice";
import { AuthCard } from "./auth-card";

/** `firstAccount` is given while nobody has registered on this server. */
export function LoginCard({ firstAccount }: { firstAccount: ReturnType<typeof signUpState> | null }) {
  return (
    <AuthCard title="Welcome back" description="Log in to your campaigns.">
      {firstAccount && (
        <Notice>
          Nobody has set this server up yet.{" "}
          {firstAccount === "open" ? (
            <Link to="/register/payment" className="link">
              Register the first account
            </Link>
          ) : (
            "Register with the link that it printed when it started."
          )}
        </Notice>
      )}
      <Form id="login">
        <TextField name="email" label="E-mail" type="email" autoComplete="username" />
        <TextField name="password" label="Password" type="password" autoComplete="current-password" />
        <SubmitButton className="w-full">Log in</SubmitButton>
      </Form>
      <div className="flex flex-wrap justify-between gap-3 text-sm">
        <Link to="/reset-password" className="link">
          Forgot your password?
        </Link>
        <Link to="/register/payment" className="link">
          Create an account
        </Link>
      </div>
    </AuthCard>
  );
}
