import { type ActionFunctionArgs, type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import { ArrowRight, Gamepad2, Plus, Trash2 } from "lucide-react";
import { READY_ART } from "~/domain/basics/files/art";
import { found } from "~/domain/basics/problems";
import { DOOR_KINDS, describeDoors } from "~/domain/builder/calendar/describe-doors.server";
import { saveDoor } from "~/domain/builder/calendar/edit-doors.server";
import { doorSchema } from "~/domain/campaigns/calendar/door-schema";
import { hasGame } from "~/domain/campaigns/calendar/doors";
import type { Round } from "~/domain/campaigns/calendar/rounds";
import { DoorDateField, DoorGameField } from "~/screens/calendar/door-fields";
import { DoorHeading } from "~/screens/calendar/door-heading";
import { placeToGo, requireDoor } from "~/screens/calendar/doors.server";
import { GoOn } from "~/screens/calendar/go-on";
import { Editable } from "~/screens/campaigns/editable";
import { useCampaign } from "~/screens/campaigns/use-campaign";
import { PrizeSummary } from "~/screens/prizes/prize-summary";
import { ButtonLink, EnterButton } from "~/ui/button";
import { Section } from "~/ui/card";
import { FieldRow, TextArea, TextField } from "~/ui/fields";
import { Form, SaveBar } from "~/ui/form";
import { pageTitle } from "~/ui/page-heading";
import { PictureField } from "~/ui/upload-fields";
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
    if (go && (hasGame(form) || !go.endsWith("/game")))
      return redirectWithToast(next, "Door saved");
    const isNewGame = form.gameId !== door.gameId && hasGame(form);
    return redirectWithToast(`${doorsUrl}/${door.id}${isNewGame ? "/game" : ""}`, "Door saved");
  });
}

export default function Door() {
  const { fields, door, nextId, kinds, doorsUrl } = useLoaderData<typeof loader>();
  const { canEdit } = useCampaign();
  return (
    <>
      <Form key={door.id} id="door" defaultValue={fields} hasUploads>
        {canEdit && <EnterButton />}
        <DoorHeading
          title={`Door ${door.number}, ${door.date}`}
          day={door.day}
          back={{ to: doorsUrl, label: "All doors" }}
        >
          {nextId && (
            <GoOn to={`doors/${nextId}`} icon={ArrowRight}>
              Next door
            </GoOn>
          )}
        </DoorHeading>
        <Editable>
          <Section title="Message" description="Nothing of it reaches a visitor before the door’s day.">
            <TextField name="title" label="Title" optional />
            <TextArea name="text" label="Text" optional />
            <PictureField name="picture" label="Picture" ready={READY_ART} optional />
            <FieldRow>
              <TextField name="linkUrl" label="Link" inputMode="url" optional />
              <TextField name="linkLabel" label="Label of the link" placeholder="Find out more" optional />
            </FieldRow>
          </Section>
          <Section title="Day and game">
            <FieldRow>
              <DoorDateField name="day" label="Date" door={door} />
              <DoorGameField name="gameId" label="Behind the door" door={door} kinds={kinds} />
            </FieldRow>
            {door.hasGame && (
              <GoOn to={`doors/${door.id}/game`} icon={Gamepad2}>
                Game settings
              </GoOn>
            )}
          </Section>
          <Section title="Prizes of the day" description="Prizes that belong to no door can be won here too.">
            {door.prizes.map((prize) => (
              <PrizeSummary key={prize.id} prize={prize}>
                {prize.sentence}{" "}
                {canEdit && (
                  <button
                    type="submit"
                    name="go"
                    value={`prizes/${prize.id}`}
                    className="link"
                    aria-label={`Edit ${prize.name}`}
                  >
                    Edit
                  </button>
                )}
              </PrizeSummary>
            ))}
            {door.prizes.length === 0 && <p className="text-stone-600">This door has no prize of its own.</p>}
            {canEdit && door.state !== "missed" && (
              <GoOn to={`prizes/new?door=${door.id}`} icon={Plus}>
                Add a prize
              </GoOn>
            )}
          </Section>
          {canEdit && door.opened === 0 && (
            <ButtonLink to="remove" look="quiet" icon={Trash2} small preventScrollReset>
              Remove this door
            </ButtonLink>
          )}
          <SaveBar />
        </Editable>
      </Form>
      <Outlet />
    </>
  );
}
