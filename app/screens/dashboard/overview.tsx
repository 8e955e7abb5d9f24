import type { SerializeFrom } from "@remix-run/node";
import { useLocation } from "@remix-run/react";
import { Pause, Plus, Radio, Rocket } from "lucide-react";
import { counted } from "~/domain/basics/text/counted";
import { ReportHeader } from "~/screens/analytics/range-fields";
import { Widgets } from "~/screens/analytics/widgets";
import { CampaignTable } from "~/screens/campaigns/campaign-table";
import { SourceNotice } from "~/screens/google/source-notice";
import { DraftList } from "~/screens/wizard/draft-list";
import { ButtonLink, PostButton } from "~/ui/button";
import { Card } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { PageHeading } from "~/ui/page-heading";
import { QuerySelect } from "~/ui/query";
import { Agenda } from "./agenda";
import { FirstCampaign } from "./first-campaign";
import type { loadOverview } from "./overview.server";

export function Overview(overview: SerializeFrom<typeof loadOverview>) {
  const { running, lastEndedOn, client, report, hasPublished, latest, drafts, canCreate, canEdit } = overview;
  const { search } = useLocation();
  const [newest] = latest;
  const { isNew, hasMore, troubled, agenda } = overview;
  const isOnAgenda = [...agenda.today.lines, ...agenda.later.lines].some(({ id }) => id === newest?.id);
  return (
    <>
      <PageHeading
        eyebrow="Status"
        title={titleFor(running, troubled)}
        description={lastEndedOn && `Last campaign ended on ${lastEndedOn}`}
      >
        {canEdit && running > 0 && (
          <ButtonLink to={`/dashboard/pause${search}`} preventScrollReset icon={Pause}>
            Pause
          </ButtonLink>
        )}
        {canCreate && !isNew && (
          <ButtonLink to="/wizard" look="primary" icon={Plus}>
            New campaign
          </ButtonLink>
        )}
      </PageHeading>
      <Agenda {...agenda} />
      {canCreate && newest?.status === "draft" && !isOnAgenda && (
        <Card
          title={`"${newest.name}" is not published yet`}
          description="Nobody outside your team can play it until you publish."
        >
          <div className="flex flex-wrap gap-2">
            <PostButton action={`/campaigns/${newest.id}/publishing`} intent="publish" icon={Rocket}>
              Publish
            </PostButton>
            <ButtonLink to={`/campaigns/${newest.id}/publishing`}>Review it first</ButtonLink>
          </div>
        </Card>
      )}
      <DraftList drafts={drafts} />
      {isNew &&
        (canCreate ? (
          <FirstCampaign />
        ) : (
          <Card>
            <EmptyState
              icon={Radio}
              title="No campaigns yet"
              text="The campaigns that your group may see will appear here."
            />
          </Card>
        ))}
      {(hasPublished || client.clientId) && (
        <>
          <ReportHeader title="At a glance" report={report} owns={["client"]}>
            {client.options.length > 0 && (
              <QuerySelect
                label="Client"
                name="client"
                value={client.clientId}
                options={client.options}
                className="max-sm:w-full"
              />
            )}
          </ReportHeader>
          <SourceNotice google={report.google} />
          <Widgets report={report} />
        </>
      )}
      {newest && (
        <Card
          title="Latest campaigns"
          actions={
            hasMore && (
              <ButtonLink to="/campaigns" small>
                All campaigns
              </ButtonLink>
            )
          }
          flush
        >
          <CampaignTable label="Latest campaigns" rows={latest} />
        </Card>
      )}
    </>
  );
}

function titleFor(running: number, troubled: number): string {
  if (running === 0) return "You have no campaigns running!";
  if (troubled === 0) return `You have ${counted(running, "campaign")} running great!`;
  if (running === 1) return "Your live campaign needs attention";
  return `${troubled} of your ${running} live campaigns ${troubled === 1 ? "needs" : "need"} attention`;
}
