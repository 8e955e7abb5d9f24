import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { can } from "~/domain/companies/access/actor";
import { groupOptions } from "~/domain/companies/team/groups.server";
import { getColleague, updateMember } from "~/domain/companies/team/members.server";
import { memberSchema } from "~/domain/companies/team/team-schema";
import { MemberFields } from "~/screens/team/member-fields";
import { SubmitButton } from "~/ui/button";
import { Dialog, DialogButtons } from "~/ui/dialog";
import { Form } from "~/ui/form";
import { handleForm } from "~/web/form.server";
import { onlyChanges } from "~/web/only-changes.server";
import { readPost } from "~/web/read-post.server";
import { requireActor } from "~/web/session.server";
import { redirectWithToast } from "~/web/toast.server";

export const handle = { takesFiles: true };

export function loader(args: LoaderFunctionArgs) {
  const { context, params } = args;
  const actor = requireActor(args);
  const member = getColleague(context, actor, params.memberId ?? "");
  const { firstName, lastName, picture, groupId } = member;
  return {
    member,
    fields: { firstName, lastName, picture, groupId },
    groups: groupOptions(context, actor),
    canHandOver: can(actor, "hand-over"),
  };
}

export async function action(args: ActionFunctionArgs) {
  const { context, request, params } = args;
  const [actor, id] = [requireActor(args), params.memberId ?? ""];
  getColleague(context, actor, id);
  const post = await readPost(request, { context, actor });
  return handleForm(onlyChanges(post, loader(args).fields), memberSchema, (form) => {
    updateMember(context, actor, id, form);
    return redirectWithToast("/account/team", "User successfully updated!");
  });
}

export default function EditMember() {
  const { member, fields, groups, canHandOver } = useLoaderData<typeof loader>();
  return (
    <Dialog title="Edit user" closeTo="..">
      <Form id="member" defaultValue={fields} hasUploads>
        <MemberFields groups={groups} member={member} />
        {canHandOver && (
          <p className="text-sm text-stone-600">
            Should {member.firstName} own this account?{" "}
            <Link to="hand-over" preventScrollReset className="link">
              Hand over
            </Link>
          </p>
        )}
        <DialogButtons closeTo="..">
          <SubmitButton>Save changes</SubmitButton>
        </DialogButtons>
      </Form>
    </Dialog>
  );
}
