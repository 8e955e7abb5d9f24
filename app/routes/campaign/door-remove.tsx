import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { removeDoor } from "~/domain/builder/calendar/edit-doors.server";
import { requireDoor } from "~/screens/calendar/doors.server";
import { PostButton } from "~/ui/button";
import { Dialog, DialogButtons } from "~/ui/dialog";
import { attemptThenRedirect } from "~/web/toast.server";

export const loader = (args: LoaderFunctionArgs) => ({ number: requireDoor(args, "edit").number });

export function action(args: ActionFunctionArgs) {
  const { context, actor, campaign, door, doorsUrl } = requireDoor(args, "edit");
  return attemptThenRedirect(doorsUrl, "Door removed", () =>
    removeDoor(context, actor, campaign.id, door.id),
  );
}

export default function RemoveDoor() {
  const { number } = useLoaderData<typeof loader>();
  return (
    <Dialog title={`Remove door ${number}?`} closeTo=".." size="small">
      <p>Its message and its game go with it. Later doors keep their dates, and their numbers move up.</p>
      <DialogButtons closeTo="..">
        <PostButton intent="remove" look="danger">
          Remove door
        </PostButton>
      </DialogButtons>
    </Dialog>
  );
}
