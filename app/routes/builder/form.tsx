import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { asksFirst, mayHaveLeaderboard, updateLeadForm } from "~/domain/builder/editor/edit-page.server";
import { leadFormSchema } from "~/domain/campaigns/editor-schema";
import { formAsEdited } from "~/domain/campaigns/form-rows";
import { returningOf } from "~/domain/campaigns/returning";
import { mayOpenWithForm } from "~/domain/plays/engine";
import { readEdit, requireEdited } from "~/screens/editor/editor.server";
import { LeadFieldList, OptInList } from "~/screens/editor/lead-field-list";
import { Elsewhere } from "~/screens/search/elsewhere";
import { Card } from "~/ui/card";
import { ChoiceChips } from "~/ui/choice-fields";
import { CheckboxField, optionsOf } from "~/ui/fields";
import { Form, SaveBar } from "~/ui/form";
import { Notice } from "~/ui/notice";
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
  const { leadForm, hasScore, mayOpen, isFixed, playersReturn } = useLoaderData<typeof loader>();
  return (
    <div data-shows="form">
      <Form id="lead-form" defaultValue={leadForm} keepsScroll>
        <Card title="The lead form">
          {mayOpen ? (
            <ChoiceChips
              name="position"
              label="When it comes"
              options={optionsOf({ start: "On the first screen", before: "After a Start button" })}
              hint="On the first screen, one press enters and plays. Either way the form comes before the result, so nobody can play until they win."
            />
          ) : isFixed ? (
            <Notice>
              {playersReturn
                ? "Players come back, so the form comes before their first play."
                : "This game decides a prize, so the form comes first: nobody can play until they win."}
            </Notice>
          ) : (
            <ChoiceChips
              name="position"
              label="When it comes"
              options={optionsOf({ before: "Before the game", after: "After the game" })}
              hint="After the game, more people play, and they can retry before they enter."
            />
          )}
          {hasScore && (
            <CheckboxField
              name="showsLeaderboard"
              label="Show a leaderboard"
              hint="The ten best by first name and initial, if you ask for a name. The form says so, and only those who were told appear."
            />
          )}
        </Card>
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
