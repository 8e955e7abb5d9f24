import { sql } from "drizzle-orm";
import { originOfPlay } from "~/domain/analytics/note-activity.server";
import type { Context } from "~/domain/basics/context";
import type { Language } from "~/domain/basics/languages/languages";
import type { Content } from "~/domain/campaigns/content";
import { codeInLink, LINK_CODE } from "~/domain/leads/entry-codes/typed-code";
import { linkAnswers } from "~/domain/leads/link-answers";
import type { Caller } from "~/domain/leads/origin";
import { perDatabase } from "~db/connection";
import type { Campaign } from "~db/schema";
import { plays } from "~db/schema";
import { countStart } from "./fair-play/networks.server";

const { placeholder } = sql;

const insert = perDatabase((db) =>
  db
    .insert(plays)
    .values({
      token: placeholder("token"),
      campaignId: placeholder("campaignId"),
      revisionId: placeholder("revisionId"),
      sellOuts: placeholder("sellOuts"),
      language: placeholder("language"),
      roundId: placeholder("roundId"),
      turn: 0,
      isListed: sql`${placeholder("isListed")}`,
      isKiosk: sql`${placeholder("isKiosk")}`,
      networkMark: placeholder("networkMark"),
      isExtraTry: sql`${placeholder("isExtraTry")}`,
      source: placeholder("source"),
      utm: sql`${placeholder("utm")}`,
      linkAnswers: sql`${placeholder("linkAnswers")}`,
      startedAt: placeholder("startedAt"),
    })
    .prepare(),
);

/** What a stage's plays start under. */
type Terms = {
  campaign: Pick<Campaign, "id" | "visitorSalt">;
  revisionId: number;
  sellOuts: number;
  content: Content;
  isKiosk: boolean;
};

/** Who starts, and where. A request that is not counted has an `address`, but no `caller`. */
export type Starter = { language: Language; caller?: Caller; roundId?: string | null; address?: string };

type NewPlay = ReturnType<typeof newPlay>;

/** A play's row, not yet stored. It counts as a start of its network. */
export function newPlay(context: Context, terms: Terms, token: string, starter: Starter) {
  const { campaign, revisionId, sellOuts, content, isKiosk } = terms;
  const { language, caller, roundId = null, address } = starter;
  const campaignId = campaign.id;
  const { source = "direct", utm = null } = caller ? originOfPlay(context, campaign, caller) : {};
  const code = caller && codeInLink(content, caller.query);
  const hidden = caller && linkAnswers(content.leadForm, caller.query);
  const answers = code ? { ...hidden, [LINK_CODE]: code } : hidden;
  return {
    linkAnswers: answers ? JSON.stringify(answers) : null,
    source,
    utm: utm && JSON.stringify(utm),
    token,
    campaignId,
    revisionId,
    sellOuts,
    language,
    roundId,
    isListed: Number(content.leadForm.showsLeaderboard),
    isKiosk: Number(isKiosk),
    startedAt: context.now(),
    ...countStart(context, { campaignId, content, roundId, address: isKiosk ? undefined : address }),
  };
}

export function insertPlay({ db }: Context, row: NewPlay): void {
  insert(db).run(row);
}
