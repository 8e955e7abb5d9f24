import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text, unique } from "drizzle-orm/sqlite-core";
import type { JobKind } from "~/domain/basics/jobs/enqueue-job.server";
import { campaigns } from "./campaigns";

export const jobs = sqliteTable(
  "jobs",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    kind: text().$type<JobKind>().notNull(),
    /** The id of the row that the job is about. Jobs hold no personal data. */
    subject: text().notNull(),
    campaignId: text().references(() => campaigns.id, { onDelete: "cascade" }),
    /** Jobs for one outside destination run one at a time, beside those for others. */
    destination: text(),
    state: text({ enum: ["waiting", "done", "skipped", "failed"] }).notNull(),
    /** When the job is next due. Taking it moves this to the end of the lease. */
    runAt: integer().notNull(),
    attempts: integer().notNull().default(0),
    /** How often this mail has been queued again. It is part of the Message-ID. */
    resends: integer().notNull().default(0),
    lastError: text(),
    createdAt: integer().notNull(),
    finishedAt: integer(),
  },
  (table) => [
    unique("one_job_per_subject").on(table.kind, table.subject),
    index("jobs_due").on(table.state, table.kind, table.runAt),
    index("jobs_by_destination")
      .on(table.destination, table.runAt)
      .where(sql`state = 'waiting' and destination is not null`),
    index("jobs_in_turn")
      .on(table.kind, table.destination, table.campaignId, table.runAt)
      .where(sql`state = 'waiting'`),
    index("jobs_by_campaign").on(table.campaignId),
    index("jobs_in_trouble").on(table.campaignId).where(sql`last_error is not null`),
  ],
);

export type Job = typeof jobs.$inferSelect;
