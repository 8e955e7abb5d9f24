import { type ActionFunctionArgs, type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import { DOOR_KINDS, describeDoors } from "~/domain/builder/calendar/describe-doors.server";
import { saveDoors } from "~/domain/builder/calendar/edit-doors.server";
import { openTranslations } from "~/domain/builder/editor/translations.server";
import { doorsSchema } from "~/domain/campaigns/calendar/door-schema";
import type { Calendar } from "~/domain/campaigns/calendar/rounds";
import { placeToGo, requireCalendar } from "~/screens/calendar/doors.server";
import { DoorsCards, PreviewOfDay } from "~/screens/calendar/doors-cards";
import { TranslationNotice } from "~/screens/editor/translation-notice";
import { Form } from "~/ui/form";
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
  return (
    <>
      <TranslationNotice open={untranslated} />
      {/* Its dialogs change the rows, which then start again from what is stored. */}
      <Form key={JSON.stringify(fields)} id="doors" defaultValue={fields}>
        <DoorsCards doors={doors} kinds={kinds} />
      </Form>
      <PreviewOfDay firstDay={doors[0]?.day} />
      <Outlet />
    </>
  );
}
