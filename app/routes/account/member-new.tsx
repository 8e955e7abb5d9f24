import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { ShieldCheck } from "lucide-react";
import { memberLock } from "~/domain/companies/billing/plan-guards.server";
import { groupOptions } from "~/domain/companies/team/groups.server";
import { invite } from "~/domain/companies/team/invite.server";
import { invitationSchema } from "~/domain/companies/team/team-schema";
import { PlanLock } from "~/screens/billing/plan-lock";
import { MemberFields } from "~/screens/team/member-fields";
import { ButtonLink, SubmitButton } from "~/ui/button";
import { Dialog, DialogButtons } from "~/ui/dialog";
import { EmptyState } from "~/ui/empty-state";
import { TextField } from "~/ui/fields";
import { Form } from "~/ui/form";
import { handleForm } from "~/web/form.server";
import { readPost } from "~/web/read-post.server";
import { requireRight } from "~/web/session.server";
import { redirectWithToast } from "~/web/toast.server";

export const handle = { takesFiles: true };

export function loader(args: LoaderFunctionArgs) {
  const { context, actor } = requireRight(args, "manage-company");
  const groupId = new URL(args.request.url).searchParams.get("group") ?? undefined;
  return { groups: groupOptions(context, actor), groupId, lock: memberLock(context, actor) };
}

export async function action(args: ActionFunctionArgs) {
  const { context, actor } = requireRight(args, "manage-company");
  return handleForm(await readPost(args.request, { context, actor }), invitationSchema, async (form) => {
    const id = await invite(context, actor, form);
    return redirectWithToast(`/account/team/invitations/${id}`, "Invitation created");
  });
}

export default function NewMember() {
  const { groups, groupId, lock } = useLoaderData<typeof loader>();
  return (
    <Dialog title="New user" closeTo="..">
      <PlanLock lock={lock} />
      {groups.length === 0 ? (
        <EmptyState
          icon={ShieldCheck}
          title="First, a group"
          text="Every user belongs to a group, which says what they can open and change."
        >
          <ButtonLink to="../groups/new?then=invite" look="primary" preventScrollReset>
            Create a group
          </ButtonLink>
        </EmptyState>
      ) : (
        <Form id="member" defaultValue={{ picture: "initials", groupId }} hasUploads>
          <MemberFields groups={groups}>
            <TextField name="email" label="E-mail" type="email" autoComplete="off" />
          </MemberFields>
          <DialogButtons closeTo="..">
            <SubmitButton disabled={Boolean(lock)}>Invite user</SubmitButton>
          </DialogButtons>
        </Form>
      )}
    </Dialog>
  );
}
