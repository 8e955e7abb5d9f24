import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { loadRehearsal } from "~/screens/prizes/rehearsal.server";
import { REGULARS, RehearsalCards } from "~/screens/prizes/rehearsal-cards";
import { pageTitle } from "~/ui/page-heading";
import { requireCampaign } from "~/web/session.server";

export const meta = pageTitle("Rehearsal");

export async function loader(args: LoaderFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "view");
  const query = new URL(args.request.url).searchParams;
  const entries = query.get("entries") ?? "1000";
  const regulars = REGULARS.find((share) => String(share) === query.get("regulars")) ?? 50;
  return { entries, regulars, ...(await loadRehearsal(context, actor, campaign, entries, regulars)) };
}

export default function Rehearsal() {
  return <RehearsalCards {...useLoaderData<typeof loader>()} />;
}
