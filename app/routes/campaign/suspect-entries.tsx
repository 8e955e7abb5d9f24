import type { ActionFunctionArgs, LoaderFunctionArgs, SerializeFrom } from "@remix-run/node";
import { useLoaderData, useSearchParams } from "@remix-run/react";
import { Problem } from "~/domain/basics/problems";
import { releaseEntry } from "~/domain/plays/fair-play/decide.server";
import { useCampaign } from "~/screens/campaigns/use-campaign";
import { loadSuspectEntries } from "~/screens/suspects/suspects.server";
import { PostButton } from "~/ui/button";
import { Dialog, DialogButtons } from "~/ui/dialog";
import { type Column, Pagination, Table } from "~/ui/table";
import { readPost } from "~/web/read-post.server";
import { requireCampaign } from "~/web/session.server";
import { attemptThenRedirect } from "~/web/toast.server";

export function loader(args: LoaderFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "view");
  const page = Number(new URL(args.request.url).searchParams.get("entries"));
  return loadSuspectEntries(context, actor, campaign, Number(args.params.suspectId), page);
}

export async function action(args: ActionFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  const playId = Number((await readPost(args.request)).fields.get("intent"));
  if (!playId) throw new Problem("This form is out of date. Reload the page and try again.", 400);
  const { pathname, search } = new URL(args.request.url);
  return attemptThenRedirect(pathname + search, "Entry released", () =>
    releaseEntry(context, actor, campaign.id, Number(args.params.suspectId), playId),
  );
}

type Row = SerializeFrom<typeof loader>["rows"][number];

const COLUMNS: Column<Row>[] = [
  {
    header: "Entrant",
    kind: "main",
    cell: ({ leadId, name, email }) => (
      <>
        <b className="block text-stone-900">{name || `Lead ${leadId}`}</b>
        <span className="text-sm text-stone-600">{email}</span>
      </>
    ),
  },
  { header: "Entered", cell: ({ enteredAt }) => enteredAt },
  { header: "Won", cell: ({ prize }) => prize ?? <span className="text-stone-500">Nothing</span> },
];

const SCORE: Column<Row> = { header: "Score", cell: ({ score }) => score };

const RELEASE: Column<Row> = {
  header: "Actions",
  kind: "actions",
  cell: ({ id, leadId, name }) => (
    <PostButton intent={String(id)} look="quiet" small>
      Release<span className="sr-only"> {name || `lead ${leadId}`}</span>
    </PostButton>
  ),
};

export default function SuspectEntries() {
  const { title, rows, page, isReleased } = useLoaderData<typeof loader>();
  const mayRelease = useCampaign().canEdit && !isReleased;
  const groupsPage = useSearchParams()[0].get("page");
  const closeTo = groupsPage ? `..?${new URLSearchParams({ page: groupsPage })}` : "..";
  const hasScores = rows.some(({ score }) => score !== null);
  return (
    <Dialog title={title} closeTo={closeTo} size="large">
      {mayRelease && (
        <p className="text-stone-600">
          If a real person is among them, release that entry alone. It leaves the group for good.
        </p>
      )}
      <div className="-mx-5 sm:-mx-6">
        <Table
          label="Entries"
          columns={[...COLUMNS, ...(hasScores ? [SCORE] : []), ...(mayRelease ? [RELEASE] : [])]}
          rows={rows}
        />
        <Pagination page={page} label="entries" param="entries" />
      </div>
      <DialogButtons closeTo={closeTo}>{null}</DialogButtons>
    </Dialog>
  );
}
