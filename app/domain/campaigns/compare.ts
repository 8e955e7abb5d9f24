// Where two revisions differ, value by value. What a client approves is all that is compared here.

import { isDeepStrictEqual } from "node:util";
import { areRows, isRecord, type Row } from "~/domain/basics/records";
import type { Content } from "./content";
import { rowsOf } from "./form-rows";

/** A row of a list, by its place from 1. */
export type RowStep = { number: number; row: Record<string, unknown> };
export type Step = string | RowStep;

/** A whole row that is on one side only has `undefined` on the other. `isOrder` has both lists. */
export type Change = { path: Step[]; was: unknown; is: unknown; isOrder?: boolean };

const rowIdsOf = ({ leadForm }: Content): string[] => rowsOf(leadForm).map(({ id }) => id);

/** Without what changes by itself, and what visitors do not see. */
function material(content: Content, other: Content) {
  const { domain, googleTag, isSample, startingTexts, allowedSites, prizes, mail, ...rest } = content;
  const inOther = rowIdsOf(other);
  const order = rowIdsOf(content).filter((id) => inOther.includes(id));
  return {
    ...rest,
    // A field that comes or goes is a change of its own, and none of the order.
    leadForm: { ...rest.leadForm, order },
    mail: other.mail === null ? null : mail,
    // A draw that has run names its date.
    prizes: prizes.map(({ isAvailable, awaitsCodes, hasCodeFile, drawAt, ...prize }) => ({
      ...prize,
      drawAt: drawAt === content.endsAt ? null : drawAt,
    })),
  };
}

export function changesBetween(before: Content, after: Content): Change[] {
  return before === after ? [] : walk([], material(before, after), material(after, before));
}

export const isSame = (before: Content, after: Content): boolean =>
  changesBetween(before, after).length === 0;

const isBlank = (value: unknown): boolean => value === undefined || value === null || value === "";

function walk(path: Step[], was: unknown, is: unknown): Change[] {
  if (isDeepStrictEqual(was, is) || (isBlank(was) && isBlank(is))) return [];
  if (areRows(was) && areRows(is)) return walkRows(path, was, is);
  if (![was, is].every((each) => isRecord(each) || isBlank(each))) return [{ path, was, is }];
  const [old, next] = [was, is].map((each) => (each || {}) as Row) as [Row, Row];
  const keys = new Set([...Object.keys(next), ...Object.keys(old)]);
  return [...keys].flatMap((key) => walk([...path, key], old[key], next[key]));
}

function walkRows(path: Step[], was: Row[], is: Row[]): Change[] {
  const [before, after] = [was, is].map((rows) => new Map(rows.map((row) => [row.id, row])));
  const at = (row: Row, i: number): Step[] => [...path, { number: i + 1, row }];
  const kept = [was.filter(({ id }) => after?.has(id)), is.filter(({ id }) => before?.has(id))] as const;
  const isMoved = kept[0].some(({ id }, i) => id !== kept[1][i]?.id);
  return [
    ...is.flatMap((row, i) =>
      before?.has(row.id)
        ? walk(at(row, i), before.get(row.id), row)
        : { path: at(row, i), was: undefined, is: row },
    ),
    ...was.flatMap((row, i) => (after?.has(row.id) ? [] : { path: at(row, i), was: row, is: undefined })),
    ...(isMoved ? [{ path, was: kept[0], is: kept[1], isOrder: true }] : []),
  ];
}
