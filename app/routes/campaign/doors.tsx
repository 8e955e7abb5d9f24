import { type ActionFunctionArgs, type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import { CalendarRange, Eye, Upload } from "lucide-react";
import { DOOR_KINDS, describeDoors } from "~/domain/builder/calendar/describe-doors.server";
import { saveDoors } from "~/domain/builder/calendar/edit-doors.server";
import { openTranslations } from "~/domain/builder/editor/translations.server";
import { doorsSchema } from "~/domain/campaigns/calendar/door-schema";
import type { Calendar } from "~/domain/campaigns/calendar/rounds";
import { DoorTable } from "~/screens/calendar/door-table";
import { placeToGo, requireCalendar } from "~/screens/calendar/doors.server";
import { GoOn } from "~/screens/calendar/go-on";
import { Editable } from "~/screens/campaigns/editable";
import { useCampaign } from "~/screens/campaigns/use-campaign";
import { TranslationNotice } from "~/screens/editor/translation-notice";
import { Button, EnterButton } from "~/ui/button";
import { Card, Section } from "~/ui/card";
import { ChoiceChips } from "~/ui/choice-fields";
import { optionsOf } from "~/ui/fields";
import { Form, SaveBar } from "~/ui/form";
import { pageTitle } from "~/ui/page-heading";
import { handleForm } from "~/web/form.server";
import { changes, onlyChanges } from "~/web/only-changes.server";
import { readPost } from "~/web/read-post.server";
import { redirectWithToast } from "~/web/toast.server";

export const meta = pageTitle("Doors");

const fieldsOf = ({ rounds, keepsMissedOpen }: Calendar) => ({
  doors: rounds.map(({ id, day, title, gameId }) => ({ id, day, title, gameId })),
  missed: keepsMissedOpen ? "stay-open" : "close",
});

export function loader(args: LoaderFunctionArgs) {
  const { context, campaign } = requireCalendar(args, "view");
  return {
    fields: fieldsOf(campaign.calendar),
    doors: describeDoors(context, campaign).map((door) => ({
      ...door,
      prizes: door.prizes.map(({ id, name }) => ({ id, name })),
    })),
    kinds: DOOR_KINDS,
    untranslated: openTranslations(context, campaign, ["Doors"]),
  };
}

export async function action(args: ActionFunctionArgs) {
  const { context, actor, campaign, doorsUrl } = requireCalendar(args, "edit");
  const post = await readPost(args.request);
  const stored = fieldsOf(campaign.calendar);
  const go = placeToGo(post);
  const next = go ? `/campaigns/${campaign.id}/${go}` : doorsUrl;
  return handleForm(onlyChanges(post, stored), doorsSchema, (form) => {
    if (go && !changes(form, stored)) return redirect(next, 303);
    saveDoors(context, actor, campaign.id, form);
    return redirectWithToast(next, "Doors saved");
  });
}

export default function Doors() {
  const { fields, doors, kinds, untranslated } = useLoaderData<typeof loader>();
  const { campaign, canEdit } = useCampaign();
  const actions = canEdit && (
    <>
      <GoOn to="doors/dates" icon={CalendarRange}>
        Number and dates
      </GoOn>
      <GoOn to="prizes/import" icon={Upload}>
        Import prizes
      </GoOn>
    </>
  );
  return (
    <>
      <TranslationNotice open={untranslated} />
      {/* Its dialogs change the rows, which then start again from what is stored. */}
      <Form key={JSON.stringify(fields)} id="doors" defaultValue={fields}>
        <Editable>
          <EnterButton />
          <Card
            title={`${doors.length} doors`}
            description="Each opens at midnight, and a person can open it once. A door that gets another game starts with that game’s usual settings."
            actions={actions}
            flush
          >
            <DoorTable doors={doors} kinds={kinds} />
          </Card>
          <Section title="Missed doors" description="A draw that has run takes no latecomers either way.">
            <ChoiceChips
              name="missed"
              label="After its day, a door"
              options={optionsOf({ close: "Closes", "stay-open": "Stays open until the end" })}
            />
          </Section>
          <SaveBar />
        </Editable>
      </Form>
      <Section title="Preview" description="See the calendar as it will be on any day.">
        <form
          action={`/preview/${campaign.id}`}
          target="_blank"
          className="flex max-w-sm gap-2"
          rel="noopener"
        >
          <input
            type="date"
            name="date"
            aria-label="Day to preview"
            defaultValue={doors[0]?.day}
            className="control"
          />
          <Button type="submit" icon={Eye}>
            Preview that day
          </Button>
        </form>
      </Section>
      <Outlet />
    </>
  );
}
