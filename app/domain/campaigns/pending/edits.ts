// The part of a campaign that can be changed without visitors seeing it yet.

import { isDeepStrictEqual } from "node:util";
import { areRows, isRecord, type Row } from "~/domain/basics/records";
import type { Campaign } from "~db/schema";

const EDITED = [
  ...["name", "description", "screens", "social", "mail", "languages", "translations"],
  ...["templateId", "brand", "look", "takenKit", "sections", "leadForm", "gameSettings", "calendar"],
] as const;

/** A change of one of these shapes needs a step for `edits` in db/stored-content. */
export type Edits = Pick<Campaign, (typeof EDITED)[number]>;

/** As they are after being stored, so that two can be compared. */
export const editsOf = (campaign: Edits): Edits =>
  JSON.parse(JSON.stringify(Object.fromEntries(EDITED.map((column) => [column, campaign[column]]))));

/** What `edited` has changed in `base`, laid over what `live` has. Where both changed one value, `edited` wins. */
export function mergeEdits<Value>(base: Value, edited: Value, live: Value): Value {
  if (isDeepStrictEqual(base, edited)) return live;
  if (isDeepStrictEqual(base, live)) return edited;
  if (areRows(base) && areRows(edited) && areRows(live)) return mergeRows(base, edited, live) as Value;
  if (!isRecord(edited) || !isRecord(live)) return edited;
  const was: Record<string, unknown> = isRecord(base) ? base : {};
  const keys = new Set([...Object.keys(live), ...Object.keys(edited)]);
  const merged = [...keys].map((key) => [key, mergeEdits(was[key], edited[key], live[key])]);
  return Object.fromEntries(merged.filter(([, value]) => value !== undefined));
}

/** A row that either side has removed is gone, and one that either has added is there. */
function mergeRows(base: Row[], edited: Row[], live: Row[]): Row[] {
  const idsIn = (rows: Row[]) => rows.map(({ id }) => id);
  const isRearranged = !isDeepStrictEqual(idsIn(base), idsIn(edited));
  const order = new Set(idsIn(isRearranged ? [...edited, ...live] : live));
  return [...order].flatMap<Row>((id) => {
    const [was, mine, theirs] = [base, edited, live].map((rows) => rows.find((row) => row.id === id));
    if (mine && theirs) return mergeEdits(was, mine, theirs) ?? [];
    return was ? [] : (mine ?? theirs ?? []);
  });
}
