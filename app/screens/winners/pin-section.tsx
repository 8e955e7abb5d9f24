import { Dices } from "lucide-react";
import type { ReactNode } from "react";
import { PostButton, SubmitButton } from "~/ui/button";
import { Section } from "~/ui/card";
import { TextField } from "~/ui/fields";
import { Form } from "~/ui/form";

export function PinSection({ pin, children }: { pin: string; children: ReactNode }) {
  return (
    <Section
      title="Redemption"
      description="Shop staff scan the winner's QR code and enter this PIN. They need no account."
    >
      <div className="flex flex-wrap items-start gap-3">
        <Form
          key={pin}
          id="redemption"
          defaultValue={{ pin }}
          keepsScroll
          className="flex items-start gap-3 [&_input]:font-mono [&_input]:tracking-widest"
        >
          <TextField
            name="pin"
            label="Staff PIN"
            inputMode="numeric"
            autoComplete="off"
            hint="6 to 12 digits."
          />
          <SubmitButton look="secondary" className="mt-6.5">
            Save PIN
          </SubmitButton>
        </Form>
        <PostButton intent="new-pin" look="quiet" icon={Dices} className="sm:mt-6.5">
          Generate a new PIN
        </PostButton>
      </div>
      <p className="text-sm text-stone-600">
        The old PIN stops working at once. After five wrong tries, a prize is locked for up to 15 minutes; you
        can still redeem it here.
      </p>
      {children}
    </Section>
  );
}
