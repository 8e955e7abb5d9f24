import SQLite from "better-sqlite3";

export type Member = { row: number; text: string };

/** Texts by their keys. Beyond 4 MB, SQLite keeps them in a temporary file, which goes when the set is closed. */
export function openSortedSet() {
  const sqlite = new SQLite("");
  sqlite.pragma("cache_size = -4000");
  sqlite.exec("create table members (key text primary key, row integer, text text) without rowid; begin");
  const insert = sqlite.prepare("insert or ignore into members values (@key, @row, nullif(@text, @key))");
  const find = sqlite.prepare<[string], Member>(
    "select row, ifnull(text, key) as text from members where key = ?",
  );
  const texts = sqlite.prepare<[], string>("select ifnull(text, key) from members order by key").pluck();
  return {
    /** Returns the member that has this key already, if there is one. */
    add: (key: string, member: Member): Member | undefined =>
      insert.run({ key, ...member }).changes > 0 ? undefined : find.get(key),
    texts: () => texts.iterate(),
    close: () => sqlite.close(),
  };
}

export type SortedSet = ReturnType<typeof openSortedSet>;
