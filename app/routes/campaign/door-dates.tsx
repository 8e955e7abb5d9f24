import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { setDoorDates } from "~/domain/builder/calendar/edit-doors.server";
import { doorDatesSchema } from "~/domain/campaigns/calendar/door-schema";
import { datesOf } from "~/domain/campaigns/calendar/doors";
import { DOORS } from "~/domain/campaigns/calendar/limits";
import { requireCalendar } from "~/screens/calendar/doors.server";
import { useCampaign } from "~/screens/campaigns/use-campaign";
import { SubmitButton } from "~/ui/button";
import { ChoiceChips } from "~/ui/choice-fields";
import { Dialog, DialogButtons } from "~/ui/dialog";
import { FieldRow, optionsOf, TextField } from "~/ui/fields";
import { Form } from "~/ui/form";
import { handleForm } from "~/web/form.server";
import { readPost } from "~/web/read-post.server";
import { redirectWithToast } from "~/web/toast.server";

export const loader = (args: LoaderFunctionArgs) => datesOf(requireCalendar(args, "edit").campaign.calendar);

export async function action(args: ActionFunctionArgs) {
  const { context, actor, campaign, doorsUrl } = requireCalendar(args, "edit");
  return handleForm(await readPost(args.request), doorDatesSchema, (form) => {
    setDoorDates(context, actor, campaign.id, form);
    return redirectWithToast(doorsUrl, "Doors saved");
  });
}

export default function DoorDates() {
  const isDraft = useCampaign().campaign.status === "draft";
  return (
    <Dialog title="Number and dates" closeTo="..">
      <Form id="dates" defaultValue={useLoaderData<typeof loader>()}>
        <p>
          The doors move with all that is behind them, and the campaign’s period{" "}
          {isDraft ? "is set to match" : "grows to hold them"}. A single date can be changed in the table.
        </p>
        <FieldRow>
          <TextField name="firstDay" label="First door" type="date" />
          <TextField
            name="count"
            label="Number of doors"
            inputMode="numeric"
            hint={`${DOORS.min} to ${DOORS.max}.`}
          />
        </FieldRow>
        <ChoiceChips
          name="every"
          label="A door opens"
          options={optionsOf({ day: "Every day", week: "Every week" })}
        />
        <DialogButtons closeTo="..">
          <SubmitButton>Set dates</SubmitButton>
        </DialogButtons>
      </Form>
    </Dialog>
  );
}
