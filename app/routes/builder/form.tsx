import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { asksFirst, mayHaveLeaderboard, updateLeadForm } from "~/domain/builder/editor/edit-page.server";
import { leadFormSchema } from "~/domain/campaigns/editor-schema";
import { formAsEdited } from "~/domain/campaigns/form-rows";
import { returningOf } from "~/domain/campaigns/returning";
import { mayOpenWithForm } from "~/domain/plays/engine";
import { readEdit, requireEdited } from "~/screens/editor/editor.server";
import { FormPositionCard } from "~/screens/editor/form-position-card";
import { LeadFieldList, OptInList } from "~/screens/editor/lead-field-list";
import { Elsewhere } from "~/screens/search/elsewhere";
import { Card } from "~/ui/card";
import { Form, SaveBar } from "~/ui/form";
import { handleForm } from "~/web/form.server";
import { onlyChanges } from "~/web/only-changes.server";

export function loader(args: LoaderFunctionArgs) {
  const { context, campaign } = requireEdited(args);
  return {
    leadForm: formAsEdited(campaign.leadForm),
    hasScore: mayHaveLeaderboard(campaign),
    mayOpen: mayOpenWithForm(campaign),
    isFixed: asksFirst(context, campaign),
    playersReturn: returningOf(campaign) !== undefined,
  };
}

export async function action(args: ActionFunctionArgs) {
  const { context, actor, campaign, post, saved } = await readEdit(args);
  return handleForm(onlyChanges(post, loader(args).leadForm), leadFormSchema, (form) => {
    updateLeadForm(context, actor, campaign.id, form);
    return saved("form");
  });
}

export default function LeadForm() {
  const { leadForm, ...position } = useLoaderData<typeof loader>();
  return (
    <div data-shows="form">
      <Form id="lead-form" defaultValue={leadForm} keepsScroll>
        <FormPositionCard {...position} />
        <Card
          title="Fields"
          description="Visitors see them in this order. Answers stay in the leads even if you change or remove a field."
        >
          <LeadFieldList />
        </Card>
        <Card
          title="Your own opt-ins"
          description="Unticked boxes under the marketing consent, such as for a partner's newsletter. Each has its own record, withdrawal and export filter."
        >
          <OptInList />
          <Elsewhere
            settings={{
              "Double opt-in": "entries#entries-hasDoubleOptIn",
              "Privacy policy and terms": "general#legal",
              "Who may enter": "entries#entries-limit",
            }}
          />
        </Card>
        <SaveBar />
      </Form>
    </div>
  );
}
