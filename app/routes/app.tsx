import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData, useMatches, useRouteLoaderData } from "@remix-run/react";
import { hasCampaigns } from "~/domain/campaigns/list-campaigns.server";
import { can } from "~/domain/companies/access/actor";
import { getCompany, getMember } from "~/domain/companies/accounts/account.server";
import { otherCompaniesOf } from "~/domain/companies/accounts/memberships.server";
import { supportAddress } from "~/domain/companies/accounts/sign-up.server";
import { planAlerts } from "~/domain/companies/billing/plan-alerts.server";
import { AppShell, type ShellMember } from "~/screens/shell/app-shell";
import { ErrorPage } from "~/screens/shell/error-page";
import { PublicShell } from "~/screens/shell/public-shell";
import { requireLogin } from "~/web/session.server";

export function loader(args: LoaderFunctionArgs): ShellMember {
  const { context } = args;
  const { actor, lacksFactor } = requireLogin(args);
  const { firstName, lastName, email, picture } = getMember(context, actor);
  const company = getCompany(context, actor);
  return {
    membershipId: actor.membershipId,
    name: `${firstName} ${lastName}`,
    email,
    picture,
    otherCompanies: otherCompaniesOf(context, actor).map(({ companyId, name }) => ({ id: companyId, name })),
    hasCampaigns: hasCampaigns(context, actor),
    seesPersonalData: can(actor, "see-personal-data"),
    company: company.name,
    isSample: company.isSample,
    isOperator: actor.isOperator,
    managesBilling: can(actor, "manage-billing"),
    alerts: lacksFactor ? [] : planAlerts(context, actor),
    supportEmail: supportAddress(context),
  };
}

export default function App() {
  const isInStep = /^routes\/wizard\/(?!discard)/.test(useMatches().at(-1)?.id ?? "");
  return (
    <AppShell member={useLoaderData<typeof loader>()} isInStep={isInStep}>
      <Outlet />
    </AppShell>
  );
}

export function ErrorBoundary() {
  const member = useRouteLoaderData<typeof loader>("routes/app");
  const page = <ErrorPage />;
  return member ? <AppShell member={member}>{page}</AppShell> : <PublicShell>{page}</PublicShell>;
}
