import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import {
  clientsReport,
  setClientReportLink,
  sharingOf,
} from "~/domain/analytics/client-report/share-report.server";
import { ReportSharing } from "~/screens/analytics/report-sharing";
import { Dialog } from "~/ui/dialog";
import { requireActor } from "~/web/session.server";
import { shareReport } from "~/web/share-report.server";

export function loader(args: LoaderFunctionArgs) {
  const { context, params } = args;
  const holder = clientsReport(context, requireActor(args), params.clientId ?? "");
  return { name: holder.name, linksAreLocal: context.settings.linksAreLocal, ...sharingOf(context, holder) };
}

export function action(args: ActionFunctionArgs) {
  const { context, request, params } = args;
  const [actor, id] = [requireActor(args), params.clientId ?? ""];
  const holder = () => clientsReport(context, actor, id);
  return shareReport(context, actor, request, {
    path: `/account/companies/${holder().clientId}/report`,
    holder,
    setLink: (isOpen) => setClientReportLink(context, actor, id, isOpen),
  });
}

export default function ClientReport() {
  const { name, ...sharing } = useLoaderData<typeof loader>();
  return (
    <Dialog title={`Report for ${name}`} closeTo="..">
      <p className="text-stone-700">
        Anyone with the link can read and print the current figures of all this client's campaigns, except
        drafts. It needs no login, and shows no names or addresses.
      </p>
      <ReportSharing {...sharing} />
    </Dialog>
  );
}
