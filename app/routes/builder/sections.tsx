import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { Problem } from "~/domain/basics/problems";
import { beginPending } from "~/domain/builder/changes/go-live.server";
import { moveSection, removeSection } from "~/domain/builder/editor/edit-sections.server";
import { BeginPending } from "~/screens/changes/saving-notice";
import { backToEditor, readEdit, requireEdited } from "~/screens/editor/editor.server";
import { KindChoices, SectionList } from "~/screens/editor/section-list";
import { MAX_SECTIONS, PLACES } from "~/sections/contract";
import { KINDS, kindOf } from "~/sections/kinds";
import { Card } from "~/ui/card";
import { Notice } from "~/ui/notice";

export function loader(args: LoaderFunctionArgs) {
  const { campaign } = requireEdited(args);
  return {
    rows: campaign.sections.map((section) => {
      const { name, icon, heading } = kindOf(section);
      const title = section.title || (heading?.(campaign.language) ?? name);
      const detail = [title !== name && name, PLACES[section.place]].filter(Boolean).join(" · ");
      return { id: section.id, kind: section.kind, icon, title, detail };
    }),
    kinds: Object.entries(KINDS).map(([id, { name, summary, icon }]) => ({ id, name, summary, icon })),
  };
}

export async function action(args: ActionFunctionArgs) {
  const { context, actor, campaign, post, saved } = await readEdit(args);
  const [intent, id = "", to] = post.fields.get("intent")?.split(" ") ?? [];
  if (intent === "begin-pending") {
    beginPending(context, actor, campaign.id);
    return backToEditor(campaign, "sections", "Your changes are kept pending from now on.");
  }
  if (intent === "remove") {
    removeSection(context, actor, campaign.id, id);
    return saved("sections", "Section removed");
  }
  if (intent !== "move" || !(Number(to) >= 0)) throw new Problem("Reload the page and try again.", 400);
  moveSection(context, actor, campaign.id, id, Number(to));
  return saved("sections", "Section moved");
}

export default function Sections() {
  const { rows, kinds } = useLoaderData<typeof loader>();
  return (
    <div data-shows="start" data-at=".sections" className="space-y-5">
      {rows.length > 0 && (
        <Card
          title="On the page"
          description="In this order, on the first screen. After the end, those that invite to play are left out."
          actions={<BeginPending />}
        >
          <SectionList rows={rows} />
        </Card>
      )}
      <Card title="Add a section" description={`Under or beside the game, up to ${MAX_SECTIONS} in all.`}>
        {rows.length < MAX_SECTIONS ? (
          <KindChoices kinds={kinds} />
        ) : (
          <Notice>The page is full. Remove a section to add another.</Notice>
        )}
      </Card>
    </div>
  );
}
