import { getTableColumns, getTableName, sql } from "drizzle-orm";
import type { SQLiteTable } from "drizzle-orm/sqlite-core";
import { type Database, perDatabase } from "./connection";

const statements = perDatabase(() => new Map<string, { run(values: Record<string, unknown>): unknown }>());

/** For rows that come by the thousand. Drizzle would build the statement anew for each, at ten times its cost. */
export function insertRow<Table extends SQLiteTable>(
  db: Database,
  table: Table,
  row: Table["$inferInsert"],
): void {
  const given = Object.entries(getTableColumns(table)).flatMap(([name, column]) => {
    const value = (row as Record<string, unknown>)[name];
    return value === undefined
      ? []
      : [[name, value === null ? null : column.mapToDriverValue(value)] as const];
  });
  const names = given.map(([name]) => name);
  const key = `${getTableName(table)} ${names}`;
  const placeholders = () => Object.fromEntries(names.map((name) => [name, sql`${sql.placeholder(name)}`]));
  const statement =
    statements(db).get(key) ??
    db
      .insert(table as SQLiteTable)
      .values(placeholders())
      .prepare();
  statements(db).set(key, statement);
  statement.run(Object.fromEntries(given));
}
