import type { SerializeFrom } from "@remix-run/node";
import { Download } from "lucide-react";
import type { describeAccount } from "~/domain/companies/accounts/describe-account.server";
import { effectOfRenaming, type NamedAfter } from "~/screens/clients/effect-of-renaming";
import { TimeZoneField } from "~/screens/time-zone-field";
import { ButtonAnchor, ButtonLink, SubmitButton } from "~/ui/button";
import { Section } from "~/ui/card";
import { useCompanyLink } from "~/ui/drawn-for";
import { FieldRow, TextField } from "~/ui/fields";
import { Form } from "~/ui/form";
import { AvatarField, PersonFields, PrivacyText, ProfileFields } from "./account-fields";

type Props = SerializeFrom<ReturnType<typeof describeAccount>> & { namedAfter: NamedAfter };

export function AccountSections({ namedAfter, ...account }: Props) {
  const { member, profile, company, canDownload, canClose, canLeave, countries, zones } = account;
  const download = useCompanyLink("/account/download");

  return (
    <>
      <Form id="account" defaultValue={{ ...member, ...profile }} hasUploads className="flex flex-col gap-6">
        <Section title="Basics" description="A new password logs you out everywhere else.">
          <PersonFields />
          <AvatarField owner={`${member.firstName} ${member.lastName}`} />
          <FieldRow>
            <TextField
              name="password"
              label="New password"
              type="password"
              autoComplete="new-password"
              optional
            />
            <TextField
              name="currentPassword"
              label="Current password"
              type="password"
              autoComplete="current-password"
              hint="Needed for a new password or e-mail address."
              optional
            />
          </FieldRow>
          <SubmitButton>Save changes</SubmitButton>
        </Section>
        {profile && (
          <Section title="Profile" description="New campaigns start with these details as their imprint.">
            <ProfileFields
              countries={countries}
              nameHint={namedAfter.length > 0 ? effectOfRenaming(namedAfter) : undefined}
            />
            <TimeZoneField zones={zones} hint="New campaigns start in this zone." />
            <SubmitButton>Save changes</SubmitButton>
          </Section>
        )}
      </Form>
      <Section title="Privacy & data">
        <PrivacyText />
        {canDownload && (
          <div>
            <ButtonAnchor href={download} data-stays icon={Download}>
              Download all data
            </ButtonAnchor>
            <p className="mt-2 text-sm text-stone-600">
              One zip file with the campaigns, leads, statistics, team and uploads of {company}.
            </p>
          </div>
        )}
      </Section>
      {canLeave && (
        <Section title="Leave company" description="You keep your other companies.">
          <p>You will need a new invitation to come back to {company}.</p>
          <Form id="leave">
            <SubmitButton look="secondary">Leave this company</SubmitButton>
          </Form>
        </Section>
      )}
      {canClose && (
        <Section title="Close account" description="This cannot be undone.">
          <p>Deletes the campaigns, leads and files of {company}.</p>
          <ButtonLink to="/account/close" preventScrollReset>
            Close account
          </ButtonLink>
        </Section>
      )}
    </>
  );
}
