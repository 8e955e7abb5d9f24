import { type ActionFunctionArgs, type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { getCompany } from "~/domain/companies/accounts/account.server";
import { otherCompaniesOf, switchCompany } from "~/domain/companies/accounts/memberships.server";
import { AuthCard } from "~/screens/accounts/auth-card";
import { SwitchButton } from "~/screens/accounts/switch-button";
import { ButtonLink } from "~/ui/button";
import { pageTitle } from "~/ui/page-heading";
import { readPost } from "~/web/read-post.server";
import { requireLogin } from "~/web/session.server";
import { returnPath, sessionToken } from "~/web/session-cookie.server";
import { redirectWithToast } from "~/web/toast.server";

export const meta = pageTitle("Switch company");

export function loader(args: LoaderFunctionArgs) {
  const { context, request } = args;
  const { actor } = requireLogin(args);
  const asked = new URL(request.url).searchParams.get("companyId");
  const company = otherCompaniesOf(context, actor).find(({ companyId }) => companyId === asked);
  if (!company) throw redirect(asked === actor.companyId ? returnPath(request) : "/dashboard");
  return { company, current: getCompany(context, actor).name, returnTo: returnPath(request) };
}

export async function action(args: ActionFunctionArgs) {
  const { context, request } = args;
  const { actor } = requireLogin(args);
  const companyId = (await readPost(request)).fields.get("companyId") ?? "";
  const name = switchCompany(context, actor, companyId, sessionToken(request) ?? "");
  return redirectWithToast(returnPath(request), `You are now working in ${name}.`);
}

export default function SwitchCompany() {
  const { company, current, returnTo } = useLoaderData<typeof loader>();
  return (
    <AuthCard
      title={`This belongs to ${company.name}`}
      description={`You are working in ${current}. A switch holds for all tabs of this browser.`}
    >
      <SwitchButton company={company} returnTo={returnTo} />
      <ButtonLink to="/dashboard" look="quiet" className="w-full">
        Stay in this company
      </ButtonLink>
    </AuthCard>
  );
}
