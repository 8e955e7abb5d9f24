// For code that walks stored or posted values of any shape.

export type Row = Record<string, unknown>;

export const isRecord = (value: unknown): value is Row =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** A list whose rows are told apart by their ids. */
export const areRows = (value: unknown): value is Row[] =>
  Array.isArray(value) && value.every((each) => isRecord(each) && "id" in each);
