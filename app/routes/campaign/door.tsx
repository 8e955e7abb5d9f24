import { type ActionFunctionArgs, type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import { found } from "~/domain/basics/problems";
import { DOOR_KINDS, describeDoors } from "~/domain/builder/calendar/describe-doors.server";
import { saveDoor } from "~/domain/builder/calendar/edit-doors.server";
import { doorSchema } from "~/domain/campaigns/calendar/door-schema";
import { hasGame } from "~/domain/campaigns/calendar/doors";
import type { Round } from "~/domain/campaigns/calendar/rounds";
import { DoorPage } from "~/screens/calendar/door-page";
import { placeToGo, requireDoor } from "~/screens/calendar/doors.server";
import { pageTitle } from "~/ui/page-heading";
import { handleForm } from "~/web/form.server";
import { changes, onlyChanges } from "~/web/only-changes.server";
import { readPost } from "~/web/read-post.server";
import { redirectWithToast } from "~/web/toast.server";

export const handle = { takesFiles: true };
export const meta = pageTitle("Door");

const fieldsOf = ({ id, gameSettings, ...fields }: Round) => fields;

export function loader(args: LoaderFunctionArgs) {
  const { context, campaign, door, number, doorsUrl } = requireDoor(args, "view");
  return {
    fields: fieldsOf(door),
    door: found(describeDoors(context, campaign)[number - 1], "door"),
    nextId: campaign.calendar.rounds[number]?.id,
    kinds: DOOR_KINDS,
    doorsUrl,
  };
}

export async function action(args: ActionFunctionArgs) {
  const { context, actor, campaign, door, doorsUrl } = requireDoor(args, "edit");
  const post = await readPost(args.request, { context, actor });
  const go = placeToGo(post);
  return handleForm(onlyChanges(post, fieldsOf(door)), doorSchema, (form) => {
    const next = `/campaigns/${campaign.id}/${go}`;
    if (go && !changes(form, fieldsOf(door))) return redirect(next, 303);
    saveDoor(context, actor, campaign.id, door.id, form);
    // Under Game settings, a door that has just lost its game has nothing to show.
    if (go && (hasGame(form) || !go.endsWith("/game"))) return redirectWithToast(next, "Door saved");
    const isNewGame = form.gameId !== door.gameId && hasGame(form);
    return redirectWithToast(`${doorsUrl}/${door.id}${isNewGame ? "/game" : ""}`, "Door saved");
  });
}

export default function Door() {
  return (
    <>
      <DoorPage {...useLoaderData<typeof loader>()} />
      <Outlet />
    </>
  );
}
