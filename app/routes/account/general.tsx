import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import { campaignsNamedAfterCompany, updateCompany } from "~/domain/campaigns/update-company.server";
import { updateBasics } from "~/domain/companies/accounts/account.server";
import { basicsSchema, companySchema } from "~/domain/companies/accounts/account-schema";
import { describeAccount } from "~/domain/companies/accounts/describe-account.server";
import { leaveCompany } from "~/domain/companies/accounts/memberships.server";
import { endSessionsOf } from "~/domain/companies/accounts/sessions.server";
import { AccountSections } from "~/screens/accounts/account-sections";
import { pageTitle } from "~/ui/page-heading";
import { handleForm } from "~/web/form.server";
import { changes, onlyChanges } from "~/web/only-changes.server";
import { readPost } from "~/web/read-post.server";
import { requireActor } from "~/web/session.server";
import { sessionToken } from "~/web/session-cookie.server";
import { attemptThenRedirect, redirectWithToast } from "~/web/toast.server";

export const handle = { takesFiles: true };
export const meta = pageTitle("Account");

export function loader(args: LoaderFunctionArgs) {
  const { context } = args;
  const actor = requireActor(args);
  const account = describeAccount(context, actor);
  return { ...account, namedAfter: account.profile ? campaignsNamedAfterCompany(context, actor) : [] };
}

export async function action(args: ActionFunctionArgs) {
  const { context, request } = args;
  const actor = requireActor(args);
  // One's own picture is no change to the company, so a read-only member may upload it too.
  const post = await readPost(request, { context, actor, right: "view" });
  if (post.fields.get("form") === "leave") {
    return attemptThenRedirect("/account/general", "You have left the company.", () =>
      leaveCompany(context, actor, sessionToken(request) ?? ""),
    );
  }
  // 0.1.0 had this button here.
  if (post.fields.get("intent") === "end-sessions") {
    endSessionsOf(context, actor.userId, sessionToken(request));
    return redirectWithToast("/account/general", "You are logged out everywhere else.");
  }
  // 0.1.0 had a form for each of the two parts.
  if (post.fields.get("form") === "profile") {
    return handleForm(post, companySchema, (form) => {
      updateCompany(context, actor, form);
      return redirectWithToast("/account/general", "Profile successfully updated!");
    });
  }
  const { member, profile } = loader(args);
  const hasProfile = profile && post.fields.get("form") === "account";
  const schema = hasProfile ? basicsSchema.extend(companySchema.shape) : basicsSchema;
  return handleForm(onlyChanges(post, { ...member, ...profile }), schema, async (form) => {
    await updateBasics(context, actor, form, sessionToken(request));
    const changesProfile = hasProfile && changes(form, profile);
    if (changesProfile) updateCompany(context, actor, companySchema.parse(form));
    const saved = changesProfile && !changes(form, member) && !form.password ? "Profile" : "Account";
    return redirectWithToast("/account/general", `${saved} successfully updated!`);
  });
}

export default function AccountGeneral() {
  return (
    <>
      <AccountSections {...useLoaderData<typeof loader>()} />
      <Outlet />
    </>
  );
}
