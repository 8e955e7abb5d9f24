import type { HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import type { Context } from "~/domain/basics/context";
import { offeredLanguages } from "~/domain/basics/languages/languages";
import { found, Refused } from "~/domain/basics/problems";
import { canMail } from "~/domain/basics/sender-of.server";
import { createThrottle } from "~/domain/basics/throttle.server";
import {
  answerProof,
  answerSchema,
  campaignOfProof,
  signOffOf,
} from "~/domain/builder/changes/sign-off.server";
import { usualWinners } from "~/domain/builder/rehearsal/usual-rehearsal.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { withPending } from "~/domain/campaigns/pending/pending.server";
import { currentContent } from "~/domain/campaigns/revisions.server";
import { clientsLanguage } from "~/domain/campaigns/sponsor.server";
import type { Actor } from "~/domain/companies/access/actor";
import { previewStage } from "~/domain/plays/preview-stage.server";
import type { Campaign } from "~db/schema";
import { type Exchange, seeOther } from "../exchange";
import { readFields } from "../read-fields";
import { sendPage } from "../send-page";
import { stageRoutes } from "../stage-routes";
import { asStill } from "./as-still";
import { type Book, bookPage, sheetGroups } from "./book";
import type { Proof } from "./sheets.server";
import type { Answering } from "./sign-off";

const answers = createThrottle(20, 15);

type Arrive = (c: Exchange) => { live: Campaign; base: string };

/** For the team. It is mounted behind the login. */
export const teamProofRoutes = (context: Context, actorOf: (c: Exchange) => Actor) =>
  proofRoutes(context, (c) => {
    const live = getCampaign(context, actorOf(c), c.req.param("campaignId") ?? "", "view");
    return { live, base: `/campaigns/${live.id}/proof` };
  });

/** For whoever has the client's link, who can answer too. */
export function clientProofRoutes(context: Context) {
  const linkOf = (c: Exchange): string => c.req.param("link") ?? "";
  const arrive: Arrive = (c) => ({ live: campaignOfProof(context, linkOf(c)), base: `/proof/${linkOf(c)}` });

  async function faultOf(link: string, typed: Record<string, string>): Promise<Answering["fault"]> {
    const answer = answerSchema.safeParse(typed);
    if (!answer.success) {
      const [field] = answer.error.issues[0]?.path ?? [];
      return field === "name" ? "noName" : field === "comment" ? "noComment" : "outdated";
    }
    try {
      await answers.count(context, link);
    } catch (error) {
      if (error instanceof Refused) return "tooMany";
      throw error;
    }
    return answerProof(context, link, answer.data) ? undefined : "outdated";
  }

  return proofRoutes(context, arrive, {}).post("/", async (c) => {
    const { base } = arrive(c);
    const typed = await readFields(c);
    const fault = await faultOf(linkOf(c), typed);
    // The fragment takes the place of the form's, so that the page opens at the verdict.
    if (!fault) return seeOther(`${base}#top`);
    const status = { noName: 400, noComment: 400, outdated: 409, tooMany: 429 }[fault];
    return sendPage(c, bookPage(await bookOf(context, arrive(c), { typed, fault })), status);
  });
}

function proofRoutes(context: Context, arrive: Arrive, answering?: Answering) {
  const play = stageRoutes(context, (c) => {
    const { stage, playBase, reader } = proofOf(context, arrive(c));
    return { stage: { ...stage, reader }, base: playBase };
  });
  return new Hono<{ Bindings: HttpBindings }>()
    .get("/", async (c) => sendPage(c, bookPage(await bookOf(context, arrive(c), answering))))
    .get("/sheet/:language/:sheet", async (c) => {
      const proof = proofOf(context, arrive(c));
      const language = offeredLanguages(proof.campaign).find((each) => each === c.req.param("language"));
      const sheets = Object.values(sheetGroups(proof, found(language, "page"))).flat();
      const sheet = found(
        sheets.find(({ id }) => id === c.req.param("sheet")),
        "page",
      );
      if (c.req.query("pdf") === undefined) return sendPage(c, asStill(await sheet.draw()));
      const pdf = new Uint8Array(await found(sheet.pdf, "file").make());
      return new Response(pdf, {
        headers: { "content-type": "application/pdf", "cache-control": "no-store" },
      });
    })
    .route("/try", play);
}

/** With its pending change, and with every prize as it is before anyone has won it. */
function proofOf(context: Context, { live, base }: ReturnType<Arrive>): Proof {
  const campaign = withPending(context, live);
  const content = currentContent(context, campaign);
  const prizes = content.prizes.map((prize) => ({ ...prize, isAvailable: true }));
  const stage = previewStage(context, base, { ...content, prizes }, canMail(context, live));
  return { context, campaign, stage, playBase: `${base}/try`, reader: clientsLanguage(context, live) };
}

async function bookOf(context: Context, at: ReturnType<Arrive>, answering?: Answering): Promise<Book> {
  const proof = proofOf(context, at);
  return {
    ...proof,
    base: at.base,
    hasPending: proof.campaign.revisionId !== at.live.revisionId,
    signOff: signOffOf(context, at.live),
    winners: await usualWinners(context, proof.campaign),
    answering,
  };
}
