import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { canMail } from "~/domain/basics/sender-of.server";
import { counted } from "~/domain/basics/text/counted";
import { importParcels, previewParcels } from "~/domain/prizes/handover/import-parcels.server";
import { campaignToShip } from "~/domain/prizes/handover/parcels.server";
import { loadImport, submitImport } from "~/screens/sheets/import.server";
import { ImportDialog } from "~/screens/sheets/import-dialog";
import { requireCampaign } from "~/web/session.server";

function requireShipper(args: LoaderFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  return { context, actor, campaign: campaignToShip(context, actor, campaign.id) };
}

export const handle = { takesFiles: true };

export async function loader(args: LoaderFunctionArgs) {
  const { context, actor, campaign } = requireShipper(args);
  const { state, read } = await loadImport({ context, actor }, args.request, (file, answers) =>
    previewParcels(context, actor, campaign.id, file, answers),
  );
  const parcels = read?.parcels ?? [];
  return { state, first: parcels.slice(0, 6), count: parcels.length, mails: canMail(context, campaign) };
}

export function action(args: ActionFunctionArgs) {
  const { context, actor, campaign } = requireShipper(args);
  return submitImport({ context, actor }, args.request, {
    noun: "sent parcel",
    doneUrl: `/campaigns/${campaign.id}/winners`,
    confirm: (file, answers) => importParcels(context, actor, campaign.id, file, answers),
  });
}

export default function ImportParcels() {
  const { state, first, count, mails } = useLoaderData<typeof loader>();
  const parcels = counted(count, "parcel");
  return (
    <ImportDialog
      title="Mark parcels as sent"
      help='The shipping list with its tracking links filled in, or any list with the columns "Award" and "Tracking link". CSV, TSV or xlsx, up to 10 MB and 10,000 parcels.'
      state={state}
      adds={parcels}
      wording={{ heading: `This marks ${parcels} as sent`, button: `Mark ${parcels} as sent` }}
    >
      <ul aria-label="The first parcels" className="space-y-2 text-sm">
        {first.map(({ awardId, prize, name, link }) => (
          <li key={awardId} className="wrap-anywhere">
            <b>{name}</b>, {prize}
            <span className="block text-stone-600">{link || "No tracking link"}</span>
          </li>
        ))}
      </ul>
      <p className="text-sm text-stone-600">
        {count > first.length && `And ${counted(count - first.length, "more", "more")}. `}
        {mails ? "Each winner gets a mail." : "No mail can be sent yet, so only the winners' pages show it."}{" "}
        This cannot be undone.
      </p>
    </ImportDialog>
  );
}
