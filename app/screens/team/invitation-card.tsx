import type { SerializeFrom } from "@remix-run/node";
import { Link } from "@remix-run/react";
import { AuthCard } from "~/screens/accounts/auth-card";
import { ButtonLink, SubmitButton } from "~/ui/button";
import { FieldRow, TextField } from "~/ui/fields";
import { Form } from "~/ui/form";
import type { invitationPage } from "./invitation-page.server";

export function InvitationCard(page: SerializeFrom<typeof invitationPage>) {
  const { invitation, title, description, labels, ink } = page;
  if (!invitation) {
    return (
      <AuthCard title={title} description={description}>
        <ButtonLink to="/login">{labels.toLogin}</ButtonLink>
      </AuthCard>
    );
  }
  const { email, firstName, lastName, hasAccount, isLoggedIn } = invitation;
  return (
    <AuthCard title={title} description={description}>
      <Form id="join" defaultValue={{ firstName, lastName }}>
        {/* For password managers, which save the pair. */}
        <input type="email" autoComplete="username" value={email} readOnly hidden />
        {!hasAccount && (
          <>
            <FieldRow>
              <TextField name="firstName" label={labels.firstName} autoComplete="given-name" />
              <TextField name="lastName" label={labels.lastName} autoComplete="family-name" />
            </FieldRow>
            <TextField
              name="password"
              label={labels.password}
              type="password"
              autoComplete="new-password"
              hint={labels.passwordHint}
            />
          </>
        )}
        {hasAccount && !isLoggedIn && (
          <TextField
            name="password"
            label={labels.yourPassword}
            type="password"
            autoComplete="current-password"
            hint={
              <Link to="/reset-password" className="font-semibold underline" style={{ color: ink }}>
                {labels.forgot}
              </Link>
            }
          />
        )}
        <SubmitButton className="w-full" style={{ background: ink }}>
          {labels.accept}
        </SubmitButton>
      </Form>
    </AuthCard>
  );
}
