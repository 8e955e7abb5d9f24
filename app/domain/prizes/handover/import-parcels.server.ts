// A list of the parcels that have left, as the shipping list comes back from whoever packed them.
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Context } from "~/domain/basics/context";
import { addressOf } from "~/domain/basics/handover";
import { describeDoubts, Findings, HIDDEN_ROWS, LEAVE_OUT } from "~/domain/basics/sheets/findings";
import { anyOf, type ListKind } from "~/domain/basics/sheets/meanings";
import { describeShapeAnswers, type List, openList } from "~/domain/basics/sheets/open-list.server";
import type { SheetFile } from "~/domain/basics/sheets/read-sheet.server";
import { type Answers, type Imported, quoted, Review } from "~/domain/basics/sheets/review";
import type { Actor } from "~/domain/companies/access/actor";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { transact } from "~db/connection";
import { campaignToShip, dispatch, findParcel, isNews, trackingUrl, whyUnsendable } from "./parcels.server";

const SLICE = 100;
const AWARD = /^(?:award ?|#)?(\d{1,15})(?:[.,]0+)?$/i;

const PARCEL_LIST: ListKind = {
  noun: "parcel",
  maxRows: 10_000,
  meanings: [
    {
      id: "award",
      label: "Award",
      isRequired: true,
      headers: anyOf("award(id|no|number)?"),
      fits: (cell) => AWARD.test(cell),
    },
    {
      id: "tracking",
      label: "Tracking link",
      headers: anyOf(`tracking(link|url)? sendungsverfolgung(slink)? liendesuivi suivi linkditracciamento
        tracciamento enlacedeseguimiento seguimiento track(and|en)?trace(link)?`),
      mayBe: ({ key, cells }) => /track/.test(key) || cells.some((cell) => /^https?:\/\//i.test(cell)),
    },
  ],
};

const DOUBTS = {
  hidden_rows: HIDDEN_ROWS,
  no_link: {
    text: "Some rows have no tracking link. Have these parcels left too?",
    choices: { ...LEAVE_OUT, keep: "Mark them as sent, without a link" },
  },
  wrong_link: {
    text: "Some rows have a number or a remark in place of a link to the carrier's page.",
    choices: { ...LEAVE_OUT, keep: "Mark them as sent, without a link" },
  },
  unknown_rows: { text: "Some rows name no parcel that can be sent.", choices: LEAVE_OUT },
  repeats: {
    text: "Some parcels are in the file more than once, with different links.",
    choices: { "leave-out": "Take the first link of each" },
  },
  sent_before: { text: "Some parcels were marked as sent before, and get no second mail." },
  new_link: {
    text: "Some parcels were marked as sent before. Their winners get a second mail, with the new link.",
  },
};

export const PARCEL_ANSWERS = { ...describeShapeAnswers(PARCEL_LIST), ...describeDoubts(DOUBTS) };

export type SentParcel = { awardId: number; prize: string; name: string; link: string };

/** The parcels that a file would mark as sent, and what stands in the way. It changes nothing. */
export async function previewParcels(
  context: Context,
  actor: Actor,
  campaignId: string,
  file: SheetFile,
  answers: Answers = {},
) {
  const { id } = campaignToShip(context, actor, campaignId);
  const review = new Review(answers);
  const { layout, list } = await openList(file, PARCEL_LIST, review);
  if (!list) return { review, layout, parcels: [] };
  const findings = new Findings(review, DOUBTS);
  const parcels = await readParcels(context, id, list, findings);
  findings.report();
  if (parcels.length === 0 && review.isClear)
    review.errors.push({ message: "No parcel is left to mark as sent." });
  return { review, layout, parcels };
}

async function readParcels(
  context: Context,
  campaignId: string,
  { columns, rows }: List,
  findings: Findings<keyof typeof DOUBTS>,
): Promise<SentParcel[]> {
  const parcels = new Map<number, SentParcel>();
  for await (const { number, cells, isHidden } of rows) {
    if (number % SLICE === 0) await nextTurn();
    const [named = "", typedLink = ""] = ["award", "tracking"].map(
      (id) => cells[columns.get(id)?.index ?? -1],
    );
    const awardId = Number(AWARD.exec(named)?.[1] ?? 0);
    const leavesOut = (doubt: keyof typeof DOUBTS, what = ""): boolean =>
      findings.leavesOut(doubt, number, (awardId ? `Award ${awardId}` : quoted(named)) + what);
    if (isHidden && leavesOut("hidden_rows")) continue;
    const parcel = findParcel(context, campaignId, awardId);
    const obstacle = parcel ? whyUnsendable(parcel) : "is no parcel of this campaign";
    if (!parcel || obstacle) {
      leavesOut("unknown_rows", ` ${obstacle}.`);
      continue;
    }
    const link = trackingUrl.safeParse(typedLink).data ?? "";
    const earlier = parcels.get(awardId);
    if (earlier && link && link !== earlier.link) leavesOut("repeats");
    if (earlier) continue;
    if (typedLink && !link && leavesOut("wrong_link", `: ${quoted(typedLink)}`)) continue;
    if (!isNews(parcel, link)) leavesOut("sent_before");
    else if (typedLink || !leavesOut("no_link")) {
      if (parcel.award.status === "redeemed") leavesOut("new_link");
      parcels.set(awardId, {
        awardId,
        prize: parcel.award.prizeName,
        name: addressOf(parcel.lead, parcel.award)?.name ?? "",
        link,
      });
    }
  }
  return [...parcels.values()];
}

/** In short transactions. If it breaks off, the same file again does the rest, and mails nobody twice. */
export async function importParcels(
  context: Context,
  actor: Actor,
  campaignId: string,
  file: SheetFile,
  answers: Answers = {},
): Promise<Imported> {
  const { review, parcels } = await previewParcels(context, actor, campaignId, file, answers);
  review.refuseUnlessClear();
  let imported = 0;
  for (let at = 0; at < parcels.length; at += SLICE, await nextTurn()) {
    transact(context.db, () => {
      for (const { awardId, link } of parcels.slice(at, at + SLICE)) {
        const parcel = findParcel(context, campaignId, awardId);
        if (parcel && !whyUnsendable(parcel) && dispatch(context, parcel, link)) imported++;
      }
    });
  }
  recordAction(context, actor, campaignId, { kind: "parcels.imported", count: imported });
  return { imported, notes: review.remarks };
}
