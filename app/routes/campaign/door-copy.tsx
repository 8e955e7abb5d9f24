import { useField } from "@conform-to/react";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { counted } from "~/domain/basics/text/counted";
import { copyDoor } from "~/domain/builder/calendar/copy-door.server";
import { doorCopySchema } from "~/domain/campaigns/calendar/door-schema";
import { requireDoor } from "~/screens/calendar/doors.server";
import { SubmitButton } from "~/ui/button";
import { ChoiceChips } from "~/ui/choice-fields";
import { Dialog, DialogButtons } from "~/ui/dialog";
import { CheckboxField, optionsOf, ShownWhen } from "~/ui/fields";
import { Form } from "~/ui/form";
import { handleForm } from "~/web/form.server";
import { readPost } from "~/web/read-post.server";
import { redirectWithToast } from "~/web/toast.server";

export function loader(args: LoaderFunctionArgs) {
  const { campaign, number } = requireDoor(args, "edit");
  return { number, ids: campaign.calendar.rounds.map(({ id }) => id) };
}

export async function action(args: ActionFunctionArgs) {
  const { context, actor, campaign, door, doorsUrl } = requireDoor(args, "edit");
  return handleForm(await readPost(args.request), doorCopySchema, (form) => {
    const count = copyDoor(context, actor, campaign.id, door.id, form);
    return redirectWithToast(doorsUrl, `Copied to ${counted(count, "door")}`);
  });
}

const TARGETS = optionsOf({ empty: "All empty doors", later: "All later doors", chosen: "Some doors" });

export default function CopyDoor() {
  const { number, ids } = useLoaderData<typeof loader>();
  return (
    <Dialog title={`Copy door ${number}`} closeTo="..">
      <Form id="copy" defaultValue={{ message: true, game: true, prizes: true, to: "empty" }} savesNothing>
        <CheckboxField
          name="message"
          label="Title, text, picture and link"
          hint="They replace the other door’s."
        />
        <CheckboxField name="game" label="Game and its settings" hint="They replace the other door’s." />
        <CheckboxField
          name="prizes"
          label="Prizes"
          hint="Each door gets its own stock, unless it has a prize of that name. Codes from a file are not copied."
        />
        <ChoiceChips name="to" label="Copy to" options={TARGETS} />
        <ShownWhen name="to" value="chosen">
          <DoorTicks ids={ids} except={number} />
        </ShownWhen>
        <DialogButtons closeTo="..">
          <SubmitButton>Copy</SubmitButton>
        </DialogButtons>
      </Form>
    </Dialog>
  );
}

function DoorTicks({ ids, except }: { ids: string[]; except: number }) {
  const [field] = useField<string[]>("doors");
  return (
    <fieldset aria-label="Doors" className="grid grid-cols-4 gap-2 sm:grid-cols-8">
      {ids.map((id, i) => (
        <label
          key={id}
          className="flex min-h-10 items-center justify-center gap-2 rounded-lg border border-stone-300 font-semibold has-checked:border-accent-500 has-checked:bg-accent-50 has-disabled:opacity-40"
        >
          <input
            type="checkbox"
            name="doors"
            value={id}
            disabled={i + 1 === except}
            defaultChecked={[field.initialValue].flat().includes(id)}
            className="size-4 accent-accent-600"
          />
          {i + 1}
        </label>
      ))}
    </fieldset>
  );
}
