import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Link, Outlet, useLoaderData } from "@remix-run/react";
import { ArrowRight, Gamepad2, Plus, Trash2 } from "lucide-react";
import { READY_ART } from "~/domain/basics/files/art";
import { found } from "~/domain/basics/problems";
import { DOOR_KINDS, describeDoors } from "~/domain/builder/calendar/describe-doors.server";
import { saveDoor } from "~/domain/builder/calendar/edit-doors.server";
import { doorSchema } from "~/domain/campaigns/calendar/door-schema";
import { NO_GAME } from "~/domain/campaigns/calendar/doors";
import type { Round } from "~/domain/campaigns/calendar/rounds";
import { DoorHeading } from "~/screens/calendar/door-heading";
import { requireDoor } from "~/screens/calendar/doors.server";
import { Editable } from "~/screens/campaigns/editable";
import { useCampaign } from "~/screens/campaigns/use-campaign";
import { PrizeSummary } from "~/screens/prizes/prize-summary";
import { ButtonLink } from "~/ui/button";
import { Section } from "~/ui/card";
import { FieldRow, SelectField, TextArea, TextField } from "~/ui/fields";
import { Form, SaveBar } from "~/ui/form";
import { pageTitle } from "~/ui/page-heading";
import { PictureField } from "~/ui/upload-fields";
import { handleForm } from "~/web/form.server";
import { onlyChanges } from "~/web/only-changes.server";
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
  return handleForm(onlyChanges(post, fieldsOf(door)), doorSchema, (form) => {
    saveDoor(context, actor, campaign.id, door.id, form);
    const isNewGame = form.gameId !== door.gameId && form.gameId !== NO_GAME;
    return redirectWithToast(`${doorsUrl}/${door.id}${isNewGame ? "/game" : ""}`, "Door saved");
  });
}

export default function Door() {
  const { fields, door, nextId, kinds, doorsUrl } = useLoaderData<typeof loader>();
  const { canEdit } = useCampaign();
  return (
    <>
      <DoorHeading
        title={`Door ${door.number}, ${door.date}`}
        day={door.day}
        back={{ to: doorsUrl, label: "All doors" }}
      >
        {nextId && (
          <ButtonLink to={`${doorsUrl}/${nextId}`} icon={ArrowRight} small>
            Next door
          </ButtonLink>
        )}
      </DoorHeading>
      <Form key={door.id} id="door" defaultValue={fields} hasUploads>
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
              <TextField name="day" label="Date" type="date" />
              <SelectField name="gameId" label="Behind the door" options={kinds} />
            </FieldRow>
            {door.hasGame && (
              <ButtonLink to="game" icon={Gamepad2} small>
                Game settings
              </ButtonLink>
            )}
          </Section>
          <Section title="Prizes of the day" description="Prizes that belong to no door can be won here too.">
            {door.prizes.map((prize) => (
              <PrizeSummary key={prize.id} prize={prize}>
                {prize.sentence}{" "}
                {canEdit && (
                  <Link to={`../prizes/${prize.id}`} className="link" aria-label={`Edit ${prize.name}`}>
                    Edit
                  </Link>
                )}
              </PrizeSummary>
            ))}
            {door.prizes.length === 0 && <p className="text-stone-600">This door has no prize of its own.</p>}
            {canEdit && door.state !== "missed" && (
              <ButtonLink to={`../prizes/new?door=${door.id}`} icon={Plus} small>
                Add a prize
              </ButtonLink>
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
