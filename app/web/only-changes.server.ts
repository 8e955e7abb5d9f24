import { parseWithZod } from "@conform-to/zod/v4";
import { z } from "zod";
import { Problem } from "~/domain/basics/problems";
import {
  asPosted,
  type Fingerprints,
  fingerprint,
  fingerprintsOf,
  isRecord,
  isRows,
  type Row,
} from "~/ui/fingerprints";
import type { Post } from "./read-post.server";

type Merging = { drawn: Fingerprints; conflicts: NonNullable<Post["conflicts"]> };
type Field = { path: string; name: string };

/**
 * Lays what the user changed over what is stored now, so that a save undoes nobody else's. `stored`
 * is what the form would be drawn with now. Where both changed a field, the post keeps the user's
 * value and names a conflict. A post that does not say what it was drawn with is taken whole.
 */
export function onlyChanges(post: Post, stored: object): Post {
  if (!post.drawn || post.fields.has("listEdit")) return post;
  const { drawn, typed } = read(post);
  if (fingerprint(stored) === (drawn[""] ?? "")) return post;
  const merging: Merging = { drawn, conflicts: {} };
  const merged = mergeFields(typed, { ...stored }, { path: "", name: "" }, merging);
  return {
    ...post,
    fields: new URLSearchParams(fieldsOf(merged, "")),
    drawn: JSON.stringify(fingerprintsOf(stored)),
    conflicts: merging.conflicts,
  };
}

/** Whether a checked form differs from what is stored, in any of the stored fields. */
export const changes = (form: Record<string, unknown>, stored: object): boolean =>
  Object.entries(stored).some(([name, value]) => asPosted(form[name]) !== asPosted(value));

function read(post: Post) {
  try {
    return {
      drawn: z.record(z.string(), z.string()).parse(JSON.parse(post.drawn ?? "")),
      typed: parseWithZod(post.fields, { schema: z.unknown() }).payload,
    };
  } catch {
    throw new Problem("This form's fields do not fit together. Reload the page and try again.", 400);
  }
}

function merge(mine: unknown, theirs: unknown, field: Field, merging: Merging): unknown {
  const [drawn, myPrint, theirPrint] = [
    merging.drawn[field.path] ?? "",
    fingerprint(mine),
    fingerprint(theirs),
  ];
  if (theirPrint === drawn || theirPrint === myPrint) return mine;
  if (myPrint === drawn) return theirs;
  const [myRows, theirRows] = [mine ?? [], theirs ?? []];
  if (isRows(myRows) && isRows(theirRows)) return mergeRows(myRows, theirRows, field, merging);
  if (isRecord(mine) && isRecord(theirs)) return mergeFields(mine, theirs, field, merging);
  merging.conflicts[field.name] = fieldsOf(theirs, "")
    .map(([, text]) => text)
    .join(", ");
  return mine;
}

function mergeFields(
  mine: Record<string, unknown>,
  theirs: Record<string, unknown>,
  { path, name }: Field,
  merging: Merging,
) {
  const [my, their] = [new Map(Object.entries(mine)), new Map(Object.entries(theirs))];
  return Object.fromEntries(
    [...new Set([...my.keys(), ...their.keys()])].map((key) => [
      key,
      merge(my.get(key), their.get(key), { path: `${path}/${key}`, name: nameOf(name, key) }, merging),
    ]),
  );
}

/** The order is the user's if they added, removed or moved a row, and else the stored one. */
function mergeRows(mine: Row[], theirs: Row[], { path, name }: Field, merging: Merging): unknown[] {
  const isRearranged = fingerprint(mine.map(({ id }) => id)) !== (merging.drawn[`${path}/`] ?? "");
  const ids = new Set((isRearranged ? [...mine, ...theirs] : [...theirs, ...mine]).map(({ id }) => id));
  const rows: unknown[] = [];
  for (const id of ids) {
    const [my, their] = [mine, theirs].map((list) => list.find((row) => row.id === id));
    const field = { path: `${path}/${id}`, name: `${name}[${rows.length}]` };
    const drawn = merging.drawn[field.path];
    if (my && their) rows.push(merge(my, their, field, merging));
    else if (fingerprint(my ?? their) !== drawn) {
      rows.push(my ?? their);
      if (drawn) merging.conflicts[name] = null;
    }
  }
  return rows;
}

const nameOf = (parent: string, key: string): string => (parent ? `${parent}.${key}` : key);

/** The fields that a form with this value posts. */
function fieldsOf(value: unknown, name: string): [string, string][] {
  if (Array.isArray(value))
    return value.flatMap((item, i) => fieldsOf(item, isRecord(item) ? `${name}[${i}]` : name));
  if (isRecord(value))
    return Object.entries(value).flatMap(([key, part]) => fieldsOf(part, nameOf(name, key)));
  if (value === undefined || value === null || value === false) return [];
  return [[name, value === true ? "on" : String(value)]];
}
