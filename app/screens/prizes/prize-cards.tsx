import type { SerializeFrom } from "@remix-run/node";
import { FlaskConical, Gift, Plus, Upload } from "lucide-react";
import type { ComponentProps } from "react";
import type { Page } from "~/domain/basics/paging";
import type { PrizeRules } from "~/domain/prizes/catalogue/prize-schema";
import { Editable } from "~/screens/campaigns/editable";
import { useCampaign } from "~/screens/campaigns/use-campaign";
import { ExportMenu } from "~/screens/sheets/export-menu";
import { ButtonLink, SubmitButton } from "~/ui/button";
import { Card, Section } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { CheckboxField, TextField } from "~/ui/fields";
import { Form } from "~/ui/form";
import { Pagination } from "~/ui/table";
import { PrizeTable } from "./prize-table";

type Props = {
  page: Page;
  prizes: ComponentProps<typeof PrizeTable>["prizes"];
  rules: SerializeFrom<PrizeRules>;
};

export function PrizesCard({ page, prizes, rules }: Props) {
  const { campaign, canEdit } = useCampaign();
  const actions = (
    <>
      {prizes.length > 0 && <ExportMenu campaignId={campaign.id} what="prizes" label="Export prizes" />}
      {canEdit && (
        <ButtonLink to="import" icon={Upload} small>
          Import prizes
        </ButtonLink>
      )}
      {prizes.length > 0 && (
        <ButtonLink to="rehearsal" icon={FlaskConical} small>
          Rehearse
        </ButtonLink>
      )}
      {canEdit && (
        <ButtonLink to="new" look="primary" icon={Plus} small>
          New prize
        </ButtonLink>
      )}
    </>
  );
  const empty = rules.hasNoPrize
    ? "This campaign is played for fun."
    : "Add one, or import a list. A campaign needs a prize to be published.";

  return (
    <Card
      id="prizes"
      title="Prizes"
      description="When a prize is sold out, the others keep their chances."
      actions={actions}
      flush
    >
      {prizes.length > 0 ? (
        <PrizeTable prizes={prizes} canEdit={canEdit} />
      ) : (
        <EmptyState icon={Gift} title="No prizes yet" text={empty} />
      )}
      <Pagination page={page} label="prizes" />
    </Card>
  );
}

export function PrizeRulesSection({ rules, mayHaveNone }: Pick<Props, "rules"> & { mayHaveNone: boolean }) {
  return (
    <Section title="For all prizes">
      <Form key={String(mayHaveNone)} id="rules" defaultValue={rules} keepsScroll>
        <Editable>
          <TextField
            name="maxWinsPerPerson"
            label="Most wins for one person"
            inputMode="numeric"
            hint="Instant wins, draws and best scores count. The prize for everyone does not."
            optional
          />
          {mayHaveNone && (
            <CheckboxField
              name="hasNoPrize"
              label="This campaign has no prize"
              hint="Players are thanked, and nothing is promised."
            />
          )}
          <SubmitButton>Save changes</SubmitButton>
        </Editable>
      </Form>
    </Section>
  );
}
