// Through whose account a campaign's mail leaves. Every "can mail be sent?" about a campaign is asked here.
import { and, eq, isNull, or, sql } from "drizzle-orm";
import { perDatabase } from "~db/connection";
import { campaigns, type Sender, senders } from "~db/schema";
import type { Context } from "./context";

/** A client of a company, or without `clientId` the company itself. */
export type Holder = { companyId: string; clientId?: string | null };

const { placeholder } = sql;

const statements = perDatabase((db) => ({
  holder: db
    .select({ companyId: campaigns.companyId, clientId: campaigns.clientId })
    .from(campaigns)
    .where(eq(campaigns.id, placeholder("campaignId")))
    .prepare(),
  sender: db
    .select()
    .from(senders)
    .where(
      or(
        eq(senders.clientId, placeholder("clientId")),
        and(eq(senders.companyId, placeholder("companyId")), sql`${senders.clientId} is null`),
      ),
    )
    .orderBy(isNull(senders.clientId))
    .prepare(),
}));

/** For a campaign's id or its holder: the client's own sender, or else the company's. Undefined means the server's. */
export function senderOf({ db }: Context, of: string | Holder): Sender | undefined {
  const holder = typeof of === "string" ? statements(db).holder.get({ campaignId: of }) : of;
  return (
    holder && statements(db).sender.get({ companyId: holder.companyId, clientId: holder.clientId ?? null })
  );
}

export const canMail = (context: Context, of: string | Holder): boolean =>
  context.sendMail !== undefined || senderOf(context, of) !== undefined;
