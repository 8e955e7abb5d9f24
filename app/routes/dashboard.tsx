import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, redirect, useLoaderData } from "@remix-run/react";
import { needsAccountId } from "~/domain/integrations/google/google-account.server";
import { Overview } from "~/screens/dashboard/overview";
import { loadOverview } from "~/screens/dashboard/overview.server";
import { pageTitle } from "~/ui/page-heading";
import { requireActor } from "~/web/session.server";

export const meta = pageTitle("Dashboard");

export function loader(args: LoaderFunctionArgs) {
  const { context, request } = args;
  const actor = requireActor(args);
  const { pathname, search } = new URL(request.url);
  // Closing the dialog leads back with a query, so that it stays closed.
  if (pathname === "/dashboard" && !search && needsAccountId(context, actor))
    throw redirect(`/dashboard/account-id?${new URLSearchParams({ returnTo: "/dashboard?asked" })}`);
  return loadOverview(context, actor, search);
}

export default function Dashboard() {
  return (
    <>
      <Overview {...useLoaderData<typeof loader>()} />
      <Outlet />
    </>
  );
}
