import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { ownedByCampaign } from "./campaigns";

/** What the team has decided about suspicious entries. */
export const verdict = () =>
  text({ enum: ["none", "released", "disqualified"] })
    .notNull()
    .default("none");

/** Entries that are suspicious for one cause. Its plays point to it, and follow its verdict in slices. */
export const suspectGroups = sqliteTable(
  "suspect_groups",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    campaignId: ownedByCampaign(),
    kind: text({ enum: ["network", "pattern", "disposable", "timing"] }).notNull(),
    /** What its entries share: the mark of their network, or a keyed hash of their addresses' pattern. */
    mark: text().notNull(),
    signs: text({ mode: "json" })
      .$type<("wins" | "tries" | "burst" | "pattern" | "disposable" | "timing")[]>()
      .notNull(),
    verdict: verdict(),
    /** How often the verdict has changed, so that integrations hear of each change. */
    decisions: integer().notNull().default(0),
    decidedAt: integer(),
    createdAt: integer().notNull(),
  },
  (table) => [index("suspect_groups_by_mark").on(table.campaignId, table.mark)],
);

export type SuspectGroup = typeof suspectGroups.$inferSelect;
export type Verdict = SuspectGroup["verdict"];
export type Sign = SuspectGroup["signs"][number];
