import type { LoaderFunctionArgs } from "@remix-run/node";
import { NotFound } from "~/domain/basics/problems";
import { rowId } from "~/domain/basics/rows";
import { listedWinners, WINNERS_LISTED } from "~/domain/leads/listed-winners.server";
import { fieldsOf, isKind, KINDS } from "~/sections/kinds";
import { requireEdited } from "./editor.server";

/** A section that has been removed meanwhile is no 404, which would lose what was typed into it. */
export function requireSection(args: LoaderFunctionArgs) {
  const access = requireEdited(args);
  const { kind: kindId, sectionId: id = "" } = args.params;
  const section = access.campaign.sections.find((each) => each.id === id);
  if (!isKind(kindId) || !rowId.safeParse(id).success || (section && section.kind !== kindId))
    throw new NotFound("section");
  const { id: _, kind: __, ...stored } = { ...section };
  return { ...access, id, kindId, kind: KINDS[kindId], stored: section && stored };
}

export function sectionPage(args: LoaderFunctionArgs) {
  const { context, campaign, id, kind, stored } = requireSection(args);
  const { name, items } = kind;
  const rows = Array.from({ length: items?.first ?? 0 }, (_, i) => ({ id: `first${i}` }));
  return {
    id,
    name,
    items,
    fields: fieldsOf(kind),
    values: stored ?? { place: "under", items: rows },
    isStored: stored !== undefined,
    listed: kind === KINDS.winners && { winners: listedWinners(context, campaign.id), most: WINNERS_LISTED },
  };
}
