import { z } from "zod";
import { campaignAsHolder, type ReportHolder } from "~/domain/analytics/client-report/report-holder.server";
import { reportMailSchema } from "~/domain/analytics/client-report/report-mail-schema";
import {
  clientsReport,
  setClientReportLink,
  setReportMail,
  sharingOf,
} from "~/domain/analytics/client-report/share-report.server";
import { openReportLink, revokeReportLink } from "~/domain/analytics/report-link.server";
import { campaignById } from "~/domain/campaigns/get-campaign.server";
import { type Caller, call, campaignWith, withRight } from "../call";

const mailed = { cadence: reportMailSchema.shape.cadence, recipients: z.array(z.string()) };

const report = {
  path: "/client/:clientId/report",
  on: withRight("manage-company"),
  reply: z
    .object({ url: z.string().nullable(), language: z.string(), ...mailed })
    .meta({ id: "ClientReport" }),
};

const sentMail = z.object(mailed).partial();

function writeReport({ context }: Caller, holder: ReportHolder) {
  const { link, language, cadence, recipients } = sharingOf(context, holder);
  return { url: link, language, cadence, recipients };
}

type Shared = { holder(): ReportHolder; openLink(): void };

/** What is not sent stays as it is. */
function share(caller: Caller, sent: z.infer<typeof sentMail>, { holder, openLink }: Shared) {
  const now = writeReport(caller, holder());
  const { cadence = now.cadence, recipients = now.recipients } = sent;
  const form = reportMailSchema.parse({ cadence, recipients: recipients.join("\n") });
  openLink();
  setReportMail(caller.context, caller.actor, holder(), form);
  return writeReport(caller, holder());
}

const ofCampaign = {
  path: "/campaign/:campaignId/report",
  on: campaignWith("edit"),
  reply: report.reply,
};

const campaignsReport = ({ context }: Caller, id: string): ReportHolder =>
  campaignAsHolder(context, campaignById(context, id));

export const campaignReportCalls = [
  call({
    ...ofCampaign,
    method: "get",
    summary: "Read the link to a campaign's report, and who is mailed it",
    answer: (request, { id }) => writeReport(request, campaignsReport(request, id)),
  }),
  call({
    ...ofCampaign,
    method: "put",
    summary: "Make the link to a campaign's report, and say who is mailed it",
    body: sentMail,
    answer: (request, { id }) =>
      share(request, request.body, {
        holder: () => campaignsReport(request, id),
        openLink: () => openReportLink(request.context, request.actor, id),
      }),
  }),
  call({
    ...ofCampaign,
    method: "delete",
    summary: "Revoke the link to a campaign's report, which stops its mail",
    answer(request, { id }) {
      revokeReportLink(request.context, request.actor, id);
      return writeReport(request, campaignsReport(request, id));
    },
  }),
];

const reportOfClient = ({ context, actor }: Caller, id = ""): ReportHolder =>
  clientsReport(context, actor, id);

export const clientReportCalls = [
  call({
    ...report,
    method: "get",
    summary: "Read the link to a client's report, and who is mailed it",
    answer: (request) => writeReport(request, reportOfClient(request, request.params.clientId)),
  }),
  call({
    ...report,
    method: "put",
    summary: "Make the link to a client's report, and say who is mailed it",
    body: sentMail,
    answer(request) {
      const { context, actor, body, params } = request;
      const id = params.clientId ?? "";
      return share(request, body, {
        holder: () => reportOfClient(request, id),
        openLink: () => setClientReportLink(context, actor, id, true),
      });
    },
  }),
  call({
    ...report,
    method: "delete",
    summary: "Revoke the link to a client's report, which stops its mail",
    answer(request) {
      setClientReportLink(request.context, request.actor, request.params.clientId ?? "", false);
      return writeReport(request, reportOfClient(request, request.params.clientId));
    },
  }),
];
