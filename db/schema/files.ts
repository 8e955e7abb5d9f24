import { blob, index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { memberships, ownedByCompany, ownedByMember } from "./accounts";

export const files = sqliteTable(
  "files",
  {
    id: text().primaryKey(),
    companyId: ownedByCompany(),
    uploadedBy: text().references(() => memberships.id, { onDelete: "set null" }),
    kind: text({ enum: ["image", "pdf", "font"] }).notNull(),
    name: text().notNull(),
    /** The SHA-256 of the master, which names its folder. Rows may share one. */
    hash: text().notNull(),
    bytes: integer().notNull(),
    /** Of a typeface: the Latin letters, digits and marks that it can draw. */
    letters: text(),
    createdAt: integer().notNull(),
  },
  (table) => [index("files_by_company").on(table.companyId), index("files_by_hash").on(table.hash)],
);

export type StoredFile = typeof files.$inferSelect;

/** A list that waits for its import. Once that is done, the row stays without its pieces. */
export const waitingFiles = sqliteTable(
  "waiting_files",
  {
    id: text().primaryKey(),
    membershipId: ownedByMember(),
    name: text().notNull(),
    createdAt: integer().notNull(),
  },
  (table) => [index("waiting_files_by_membership").on(table.membershipId)],
);

/** A waiting file's bytes, in pieces that are small enough to be written between two requests. */
export const waitingPieces = sqliteTable(
  "waiting_pieces",
  {
    fileId: text()
      .notNull()
      .references(() => waitingFiles.id, { onDelete: "cascade" }),
    /** From 0. */
    number: integer().notNull(),
    bytes: blob({ mode: "buffer" }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.fileId, table.number] })],
);
