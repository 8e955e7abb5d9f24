import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { counted } from "~/domain/basics/text/counted";
import { batchSchema, generateCodes } from "~/domain/leads/entry-codes/batches.server";
import { SubmitButton } from "~/ui/button";
import { Dialog, DialogButtons } from "~/ui/dialog";
import { TextField } from "~/ui/fields";
import { Form } from "~/ui/form";
import { handleForm } from "~/web/form.server";
import { readPost } from "~/web/read-post.server";
import { requireCampaign } from "~/web/session.server";
import { redirectWithToast } from "~/web/toast.server";

export function loader(args: LoaderFunctionArgs) {
  requireCampaign(args, "edit");
  return null;
}

export async function action(args: ActionFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  return handleForm(await readPost(args.request), batchSchema, (form) => {
    generateCodes(context, actor, campaign.id, form);
    return redirectWithToast(
      `/campaigns/${campaign.id}/entries/codes#codes`,
      `Generating ${counted(form.size, "code")}.`,
    );
  });
}

export default function GenerateCodes() {
  return (
    <Dialog title="Generate codes" closeTo=".." size="small">
      <p className="text-stone-700">
        They look like <code className="whitespace-nowrap font-bold">K7HT-3WMD-9XRF</code>, and have no signs
        that can be mistaken for each other.
      </p>
      <Form id="generate" savesNothing>
        <TextField name="size" label="How many" inputMode="numeric" hint="Up to 1,000,000 at a time." />
        <TextField
          name="name"
          label="Name of the batch"
          hint="Such as the print run or the product."
          optional
        />
        <DialogButtons closeTo="..">
          <SubmitButton>Generate</SubmitButton>
        </DialogButtons>
      </Form>
    </Dialog>
  );
}
