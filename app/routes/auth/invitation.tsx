import {
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  type MetaFunction,
  redirect,
} from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { z } from "zod";
import { awaitsCode, endSession, loginOf } from "~/domain/companies/accounts/sessions.server";
import {
  describeInvitation,
  joinAsNewcomer,
  joinWithAccount,
} from "~/domain/companies/team/accept-invitation.server";
import { newcomerSchema } from "~/domain/companies/team/team-schema";
import { InvitationCard } from "~/screens/team/invitation-card";
import { inLanguage, invitationPage, languageOfPage } from "~/screens/team/invitation-page.server";
import { Picture } from "~/ui/picture";
import { handleForm } from "~/web/form.server";
import { readPost } from "~/web/read-post.server";
import { loginHeaders, loginUrl, sessionToken } from "~/web/session-cookie.server";
import { redirectWithToast } from "~/web/toast.server";

export const meta: MetaFunction<typeof loader> = ({ data }) => [{ title: data?.title }];

export function loader({ context, request, params: { token = "" } }: LoaderFunctionArgs) {
  const visitor = loginOf(context, sessionToken(request))?.actor;
  return invitationPage(context, token, languageOfPage(context, token, request), visitor);
}

export async function action(args: ActionFunctionArgs) {
  const language = languageOfPage(args.context, args.params.token ?? "", args.request);
  return inLanguage(await join(args), language);
}

async function join({ context, request, params: { token = "" } }: ActionFunctionArgs) {
  const before = sessionToken(request);
  const visitor = loginOf(context, before)?.actor;
  const post = await readPost(request);
  const welcome = (session: string) => {
    if (before) endSession(context, before);
    const headers = loginHeaders(context, request, session);
    if (awaitsCode(context, session)) return redirect(loginUrl(request), { status: 303, headers });
    return redirectWithToast("/dashboard", "Welcome to the team!", headers);
  };
  if (!describeInvitation(context, token)?.hasAccount) {
    return handleForm(post, newcomerSchema, async (form) =>
      welcome(await joinAsNewcomer(context, token, form)),
    );
  }
  return handleForm(post, z.object({ password: z.string().optional() }), async ({ password }) =>
    welcome(await joinWithAccount(context, token, { visitor, password, address: context.address })),
  );
}

export default function Invitation() {
  const page = useLoaderData<typeof loader>();
  const { invitation } = page;
  return (
    <main className="mx-auto flex w-full max-w-6xl flex-1 flex-col justify-center gap-6 px-4 py-10">
      {invitation && (
        <Picture {...invitation.brand} name={invitation.company} className="mx-auto size-20 text-3xl" />
      )}
      <div>
        <InvitationCard {...page} />
      </div>
    </main>
  );
}
