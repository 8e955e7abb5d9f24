import { json, type LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import { isTestHost } from "~/platform/settings";
import { ErrorPage } from "~/screens/shell/error-page";
import { PublicShell } from "~/screens/shell/public-shell";
import { ConnectionNotice } from "~/ui/connection-notice";
import { pageTitle } from "~/ui/page-heading";
import { Progress } from "~/ui/progress";
import { Toast } from "~/ui/toast";
import { takeToast } from "~/web/toast.server";

export { Document as Layout } from "~/screens/shell/document";

export const meta = pageTitle("Game campaigns");

export async function loader({ context: { settings }, request }: LoaderFunctionArgs) {
  const { toast, headers } = await takeToast(request);
  const isTest = settings.hasStripeTestKey || [request.url, settings.publicUrl].some(isTestHost);
  return json({ toast, isTest, once: crypto.randomUUID() }, { headers });
}

export default function App() {
  const { toast } = useLoaderData<typeof loader>();
  return (
    <>
      <Progress />
      <ConnectionNotice />
      <Outlet />
      {toast && <Toast key={toast.id} toast={toast} />}
    </>
  );
}

export function ErrorBoundary() {
  return (
    <PublicShell>
      <ErrorPage />
    </PublicShell>
  );
}
