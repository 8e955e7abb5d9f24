import { eq, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { perDatabase } from "~db/connection";
import { googleStreams } from "~db/schema";

const stream = perDatabase((db) =>
  db
    .select()
    .from(googleStreams)
    .where(eq(googleStreams.campaignId, sql.placeholder("campaignId")))
    .prepare(),
);

export const streamOf = ({ db }: Context, campaignId: string) => stream(db).get({ campaignId });

/** The measurement id, if the campaign's page is to ask for Google's tag. It is part of a revision. */
export function googleTagOf(context: Context, campaignId: string): string | undefined {
  const stream = streamOf(context, campaignId);
  return (stream?.hasTag && stream.measurementId) || undefined;
}
