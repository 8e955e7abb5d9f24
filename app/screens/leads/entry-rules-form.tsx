import type { SerializeFrom } from "@remix-run/node";
import { Link } from "@remix-run/react";
import { HOURS_TO_CONFIRM } from "~/domain/campaigns/entry-rules";
import { Editable } from "~/screens/campaigns/editable";
import { useCampaign } from "~/screens/campaigns/use-campaign";
import { MailOption } from "~/screens/mail/mail-option";
import { Elsewhere } from "~/screens/search/elsewhere";
import { NetworkFields } from "~/screens/suspects/network-fields";
import { ButtonLink } from "~/ui/button";
import { Section } from "~/ui/card";
import { CheckboxField, ShownWhen, TextField } from "~/ui/fields";
import { Form, SaveBar } from "~/ui/form";
import { Notice } from "~/ui/notice";
import { CountryList } from "./country-list";
import type { describeEntryRules } from "./entry-rules.server";
import { LimitFields } from "./limit-fields";

export function EntryRulesForm({
  fields,
  countries,
  timeZone,
  rate,
  erasedOn,
  hasRounds,
}: SerializeFrom<typeof describeEntryRules>) {
  const { campaign, canEdit, canMail } = useCampaign();
  return (
    <Form id="entries" defaultValue={fields}>
      <Editable>
        <Section
          title="Who may enter"
          description="These rules are stated above your terms of use. A game in progress ends as it began."
        >
          <LimitFields hasRounds={hasRounds} timeZone={timeZone} canMail={canMail} />
          <CheckboxField name="limitsCountries" label="Open in some countries only" />
          <ShownWhen name="limitsCountries" value="on">
            <CountryList countries={countries} />
          </ShownWhen>
          <div className="flex flex-wrap items-center justify-between gap-3 border-line border-t pt-5">
            <p className="text-stone-700">
              {fields.codes
                ? `A play needs ${fields.codes.hasList ? "a code" : "the code word"}.`
                : "A play needs no code from a pack, a receipt or a ticket."}
            </p>
            <ButtonLink to="codes">{fields.codes ? "Open the entry codes" : "Set up entry codes"}</ButtonLink>
          </div>
        </Section>
        <Section
          id="fair-play"
          title="Fair play"
          description="Keep scripts and made-up addresses away from your prizes."
        >
          <NetworkFields hasNoLimits={fields.networks === "unlimited"} />
          <MailOption
            name="confirmsAddress"
            label="Entrants confirm their address"
            hint={`A prize is held, and a ticket does not count, until they do. After ${HOURS_TO_CONFIRM} hours the entry expires and its prize returns to the stock.`}
            canMail={canMail}
          />
          <CheckboxField
            name="refusesDisposable"
            label="Refuse disposable addresses"
            hint="The form asks for a regular address instead."
          />
          <Notice>
            Always on: a hidden field that catches form-filling scripts, and a limit for each network address
            of {rate}. A full trade fair on one Wi-Fi still gets in.
          </Notice>
          <Elsewhere
            settings={{
              "Most wins for one person": "prizes#rules-maxWinsPerPerson",
              "Excluded staff": "winners#exclude-addresses",
            }}
          />
        </Section>
        <Section
          title="Consent and personal data"
          description="Marketing consent has its own unticked box in the form. Each lead keeps its wording and time."
        >
          <MailOption
            name="hasDoubleOptIn"
            label="Double opt-in"
            hint="Consent counts only once it is confirmed by a link. With or without it, every mail to someone who consented has a link to withdraw."
            canMail={canMail}
          />
          <div className="[&_input]:block [&_input]:max-w-40">
            <TextField
              name="retentionDays"
              label="Days to keep leads"
              inputMode="numeric"
              hint="Counted from the campaign's end, or from its last draw or claim-by date. Then all its leads are erased for good; totals and awards stay. Leave it empty to keep them."
              optional
            />
          </div>
          {erasedOn && (
            <Notice tone="warning">
              Leads are erased from {erasedOn}, and never within a day of a change here. Export what you need
              before then.
            </Notice>
          )}
          <p className="text-sm text-stone-600">
            To answer one person's request,{" "}
            <Link to="/people" className="link">
              find them
            </Link>
            . Exports and erasures are in the{" "}
            <Link to={`/audit-log?campaign=${campaign.id}`} className="link">
              audit log
            </Link>
            .
          </p>
          <Elsewhere
            settings={{
              "Privacy policy and terms": "general#legal",
              ...(canEdit && { "Form fields and opt-ins": "editor/form" }),
            }}
          />
        </Section>
        <SaveBar />
      </Editable>
    </Form>
  );
}
