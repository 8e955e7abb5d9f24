import { periodBefore, readRange } from "~/domain/analytics/range";
import { readSeries } from "~/domain/analytics/read-series.server";
import { boundsFor } from "~/domain/analytics/read-totals.server";
import { type Asked, figuresOver } from "~/domain/analytics/reports.server";
import { revenueOver } from "~/domain/analytics/revenue.server";
import type { Context } from "~/domain/basics/context";
import type { Language } from "~/domain/basics/languages/languages";
import { dayOf, type Range } from "~/domain/basics/places/days";
import { currentContent } from "~/domain/campaigns/revisions.server";
import { translationFinder } from "~/domain/campaigns/translate";
import { redeemedWhere } from "~/domain/prizes/handover/branches.server";
import { inSnapshot } from "~db/connection";
import type { Campaign } from "~db/schema";
import { gameFigures } from "./game-figures.server";
import type { ReportHolder } from "./report-holder.server";

export type Summary = ReturnType<typeof summaryOf>;

export const daysOf = ({ startsAt, endsAt, timeZone }: Campaign): Range => ({
  from: dayOf(startsAt, timeZone),
  to: dayOf(endsAt, timeZone),
});

/** Only a name that may be one of our starting texts needs the campaign's revision. */
function namedIn(context: Context, campaign: Campaign, language: Language): Campaign {
  if (language === campaign.language) return campaign;
  const hasOwn = campaign.translations[language]?.name !== undefined;
  const startingTexts = hasOwn ? {} : currentContent(context, campaign).startingTexts;
  const find = translationFinder({ ...campaign, startingTexts }, language);
  const { translation, state } = find({ id: "name", text: campaign.name });
  return state === "done" ? { ...campaign, name: translation } : campaign;
}

/** Figures alone: nothing in it names an entrant or a member. `campaign` narrows it to one of the holder's. */
export function summaryOf(context: Context, holder: ReportHolder, asked: Asked & { campaign?: string }) {
  const named = (campaign: Campaign) => namedIn(context, campaign, holder.language);
  const chosen = holder.campaigns.find(({ id }) => id === (holder.campaignId ?? asked.campaign));
  const only = chosen && named(chosen);
  const counted = only ? [only] : holder.campaigns;
  const bounds = boundsFor(context, counted, holder.timeZone);
  const { range, problems } = readRange(asked, bounds);
  const over = (days: Range) => {
    const figures = figuresOver(context, counted, days);
    return { ...figures, revenue: revenueOver(context, counted, days)?.currencies ?? [] };
  };
  const tookPart = (campaign: Campaign) =>
    daysOf(campaign).from <= range.to && daysOf(campaign).to >= range.from;
  return inSnapshot(context.db, () => ({
    ...{ holder, only, range, today: bounds.today },
    isAdjusted: problems.length > 0,
    now: over(range),
    before: periodBefore(range).to < bounds.first ? undefined : over(periodBefore(range)),
    series: readSeries(context, counted, range),
    rows: counted
      .map((campaign) => ({ campaign, figures: figuresOver(context, [campaign], range) }))
      .filter(({ campaign, figures }) => tookPart(campaign) || figures.visits + figures.leads > 0)
      .map(({ campaign, figures }) => ({ campaign: only ?? named(campaign), figures })),
    game: only ? gameFigures(context, only, range, holder.language) : [],
    branches: only ? redeemedWhere(context, only.id) : [],
  }));
}
