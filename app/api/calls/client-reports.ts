import { z } from "zod";
import { reportMailSchema } from "~/domain/analytics/client-report/report-mail-schema";
import {
  clientsReport,
  setClientReportLink,
  setReportMail,
  sharingOf,
} from "~/domain/analytics/client-report/share-report.server";
import { type Caller, call, withRight } from "../call";

const mailed = { cadence: reportMailSchema.shape.cadence, recipients: z.array(z.string()) };

const report = {
  path: "/client/:clientId/report",
  on: withRight("manage-company"),
  reply: z
    .object({ url: z.string().nullable(), language: z.string(), ...mailed })
    .meta({ id: "ClientReport" }),
};

function writeReport({ context, actor }: Caller, id = "") {
  const { link, language, cadence, recipients } = sharingOf(context, clientsReport(context, actor, id));
  return { url: link, language, cadence, recipients };
}

export const clientReportCalls = [
  call({
    ...report,
    method: "get",
    summary: "Read the link to a client's report, and who is mailed it",
    answer: (request) => writeReport(request, request.params.clientId),
  }),
  call({
    ...report,
    method: "put",
    summary: "Make the link to a client's report, and say who is mailed it",
    body: z.object(mailed).partial(),
    answer(request) {
      const { context, actor, body, params } = request;
      const id = params.clientId ?? "";
      const now = writeReport(request, id);
      const { cadence = now.cadence, recipients = now.recipients } = body;
      const form = reportMailSchema.parse({ cadence, recipients: recipients.join("\n") });
      setClientReportLink(context, actor, id, true);
      setReportMail(context, actor, clientsReport(context, actor, id), form);
      return writeReport(request, id);
    },
  }),
  call({
    ...report,
    method: "delete",
    summary: "Revoke the link to a client's report, which stops its mail",
    answer(request) {
      setClientReportLink(request.context, request.actor, request.params.clientId ?? "", false);
      return writeReport(request, request.params.clientId);
    },
  }),
];
