import { X } from "lucide-react";
import type { listExclusions } from "~/domain/prizes/draws/exclusions.server";
import { Editable } from "~/screens/campaigns/editable";
import { PostButton, SubmitButton } from "~/ui/button";
import { Section } from "~/ui/card";
import { CheckboxField, TextArea } from "~/ui/fields";
import { Form } from "~/ui/form";
import { Pagination } from "~/ui/table";
import type { DrawNouns } from "./draw-nouns";

type Props = {
  nouns: DrawNouns;
  holdsWinners: boolean;
  usesBeacon: boolean;
  exclusions: ReturnType<typeof listExclusions>;
};

export function DrawRules({ nouns, holdsWinners, usesBeacon, exclusions: { page, rows } }: Props) {
  return (
    <Editable>
      <Section title="Approval" description={`For the winners of ${nouns.many}, and their alternates.`}>
        <Form id="approval" defaultValue={{ holdsWinners }} keepsScroll>
          <CheckboxField
            name="holdsWinners"
            label={`Hold ${nouns.winners} until they are approved`}
            hint="They get their mail and their code only then."
          />
          <SubmitButton look="secondary">Save</SubmitButton>
        </Form>
      </Section>
      <Section title="Public beacon" description="So that nobody has to trust whoever runs this server.">
        <Form id="beacon" defaultValue={{ usesBeacon }} keepsScroll>
          <CheckboxField
            name="usesBeacon"
            label={`Mix the drand beacon into each ${nouns.one}`}
            hint={`A ${nouns.one} first publishes its list's hash, and runs 15 minutes later with a public random number. A list that is already frozen keeps its way.`}
          />
          <SubmitButton look="secondary">Save</SubmitButton>
        </Form>
      </Section>
      <Section
        title="Excluded staff"
        description={`Their ${nouns.tickets} cannot win a ${nouns.one} that has yet to close, and its record lists them as staff. Instant prizes are not affected.`}
      >
        {rows.length > 0 && (
          <ul aria-label="Excluded addresses" className="flex flex-wrap gap-2">
            {rows.map(({ id, hint }) => (
              <li
                key={id}
                className="wrap-anywhere flex min-h-9 items-center rounded-lg bg-stone-100 px-3 font-medium text-sm"
              >
                {hint}
                <PostButton intent={`include:${id}`} look="quiet" small icon={X} className="-mr-3">
                  <span className="sr-only">Remove {hint}</span>
                </PostButton>
              </li>
            ))}
          </ul>
        )}
        <Pagination page={page} label="excluded addresses" param="staff" />
        <Form id="exclude" keepsScroll className="space-y-3">
          <TextArea
            name="addresses"
            label="E-mail addresses"
            hint="One on each line, or with commas; up to 2,000. Only a shortened form is kept for display."
          />
          <SubmitButton look="secondary">Exclude</SubmitButton>
        </Form>
      </Section>
    </Editable>
  );
}
