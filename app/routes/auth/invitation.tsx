import type { ActionFunctionArgs, LoaderFunctionArgs, MetaFunction } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { z } from "zod";
import { actorOfSession, endSession } from "~/domain/companies/accounts/sessions.server";
import {
  describeInvitation,
  joinAsNewcomer,
  joinWithAccount,
} from "~/domain/companies/team/accept-invitation.server";
import { newcomerSchema } from "~/domain/companies/team/team-schema";
import { InvitationCard } from "~/screens/team/invitation-card";
import { Picture } from "~/ui/picture";
import { handleForm } from "~/web/form.server";
import { readPost } from "~/web/read-post.server";
import { sessionCookie, sessionToken } from "~/web/session-cookie.server";
import { redirectWithToast } from "~/web/toast.server";

export const meta: MetaFunction = () => [{ title: "Your invitation" }];

export function loader({ context, request, params }: LoaderFunctionArgs) {
  const visitor = actorOfSession(context, sessionToken(request));
  return { invitation: describeInvitation(context, params.token ?? "", visitor) };
}

export async function action({ context, request, params: { token = "" } }: ActionFunctionArgs) {
  const before = sessionToken(request);
  const visitor = actorOfSession(context, before);
  const post = await readPost(request);
  const welcome = (session: string) => {
    if (before) endSession(context, before);
    const headers = new Headers({ "set-cookie": sessionCookie(context, session) });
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
  const { invitation } = useLoaderData<typeof loader>();
  return (
    <main className="mx-auto flex w-full max-w-6xl flex-1 flex-col justify-center gap-6 px-4 py-10">
      {invitation && (
        <Picture {...invitation.brand} name={invitation.company} className="mx-auto size-20 text-3xl" />
      )}
      <div>
        <InvitationCard invitation={invitation} />
      </div>
    </main>
  );
}
