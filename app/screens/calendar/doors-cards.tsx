import { CalendarRange, Eye, Upload } from "lucide-react";
import type { ComponentProps } from "react";
import { Editable } from "~/screens/campaigns/editable";
import { useCampaign } from "~/screens/campaigns/use-campaign";
import { Button, EnterButton } from "~/ui/button";
import { Card, Section } from "~/ui/card";
import { ChoiceChips } from "~/ui/choice-fields";
import { optionsOf } from "~/ui/fields";
import { SaveBar } from "~/ui/form";
import { DoorTable } from "./door-table";
import { GoOn } from "./go-on";

export function DoorsCards({ doors, kinds }: ComponentProps<typeof DoorTable>) {
  const { canEdit } = useCampaign();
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
  );
}

export function PreviewOfDay({ firstDay }: { firstDay?: string }) {
  const { campaign } = useCampaign();
  return (
    <Section title="Preview" description="See the calendar as it will be on any day.">
      <form action={`/preview/${campaign.id}`} target="_blank" className="flex max-w-sm gap-2" rel="noopener">
        <input
          type="date"
          name="date"
          aria-label="Day to preview"
          defaultValue={firstDay}
          className="control"
        />
        <Button type="submit" icon={Eye}>
          Preview that day
        </Button>
      </form>
    </Section>
  );
}
