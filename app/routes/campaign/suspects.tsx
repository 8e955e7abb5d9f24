import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Link, Outlet, useLoaderData } from "@remix-run/react";
import { ShieldCheck } from "lucide-react";
import { Problem } from "~/domain/basics/problems";
import { decideGroup } from "~/domain/plays/fair-play/decide.server";
import { describeGroup, getSuspectGroup } from "~/domain/plays/fair-play/list-suspects.server";
import { LEAST } from "~/domain/plays/fair-play/signs";
import { useCampaign } from "~/screens/campaigns/use-campaign";
import { GroupCard } from "~/screens/suspects/group-card";
import { loadSuspects, wordDecision } from "~/screens/suspects/suspects.server";
import { Card } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { Notice } from "~/ui/notice";
import { pageTitle } from "~/ui/page-heading";
import { Pagination } from "~/ui/table";
import { readPost } from "~/web/read-post.server";
import { requireCampaign } from "~/web/session.server";
import { reportThenRedirect } from "~/web/toast.server";

export const meta = pageTitle("Suspicious entries");

export function loader(args: LoaderFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "view");
  return loadSuspects(context, actor, campaign, Number(new URL(args.request.url).searchParams.get("page")));
}

export async function action(args: ActionFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  const [verdict, id] = ((await readPost(args.request)).fields.get("intent") ?? "").split(":");
  if (verdict !== "none" && verdict !== "released" && verdict !== "disqualified")
    throw new Problem("This form is out of date. Reload the page and try again.", 400);
  const describe = () =>
    describeGroup(context, getSuspectGroup(context, actor, campaign.id, Number(id), "edit"));
  return reportThenRedirect(`/campaigns/${campaign.id}/entries/suspicious`, async () => {
    const before = await decideGroup(context, actor, campaign.id, Number(id), verdict);
    return before.verdict === verdict ? "That had been done already." : wordDecision(before, describe());
  });
}

export default function Suspects() {
  const { groups, page, hasNoLimits } = useLoaderData<typeof loader>();
  const { campaign } = useCampaign();
  return (
    <>
      <Card
        title="Suspicious entries"
        description="Entries that look like a script's are grouped here. It is no proof: a school or an office can look the same."
      >
        <Notice tone={hasNoLimits ? "warning" : "info"}>
          {hasNoLimits
            ? "This campaign has no limits for one network, so no win is held for your check. "
            : "Network addresses are not stored. "}
          <Link to={`/campaigns/${campaign.id}/entries#fair-play`} className="link">
            {hasNoLimits ? "Set the limits" : "Open the rules"}
          </Link>
        </Notice>
        {groups.length === 0 && (
          <EmptyState
            icon={ShieldCheck}
            title="Nothing suspicious"
            text={`A burst from one network would show here, and so would ${LEAST.alike} people in an hour with patterned or disposable addresses or inhuman timing.`}
          />
        )}
      </Card>
      {groups.map((group) => (
        <GroupCard key={group.id} group={group} />
      ))}
      <Pagination page={page} label="groups" />
      <Outlet />
    </>
  );
}
