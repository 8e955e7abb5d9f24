import type { SerializeFrom } from "@remix-run/node";
import { ArrowRight, Gamepad2, Plus, Trash2 } from "lucide-react";
import { READY_ART } from "~/domain/basics/files/art";
import type { DoorDescription } from "~/domain/builder/calendar/describe-doors.server";
import type { Round } from "~/domain/campaigns/calendar/rounds";
import { Editable } from "~/screens/campaigns/editable";
import { useCampaign } from "~/screens/campaigns/use-campaign";
import { PrizeSummary } from "~/screens/prizes/prize-summary";
import { ButtonLink, EnterButton } from "~/ui/button";
import { Section } from "~/ui/card";
import type { Option } from "~/ui/fields";
import { FieldRow, TextArea, TextField } from "~/ui/fields";
import { Form, SaveBar } from "~/ui/form";
import { PictureField } from "~/ui/upload-fields";
import { DoorDateField, DoorGameField } from "./door-fields";
import { DoorHeading } from "./door-heading";
import { GoOn } from "./go-on";

type Props = {
  fields: Omit<Round, "id" | "gameSettings">;
  door: SerializeFrom<DoorDescription>;
  nextId?: string;
  kinds: Option[];
  doorsUrl: string;
};

export function DoorPage({ fields, door, nextId, kinds, doorsUrl }: Props) {
  const { canEdit } = useCampaign();
  return (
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
  );
}
