import type { Context } from "~/domain/basics/context";
import { countryName } from "~/domain/basics/places/countries";
import type { Range } from "~/domain/basics/places/days";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { type CampaignFilter, listCampaigns, runningState } from "~/domain/campaigns/list-campaigns.server";
import { type Actor, can } from "~/domain/companies/access/actor";
import { getCompany } from "~/domain/companies/accounts/account.server";
import { inSnapshot } from "~db/connection";
import type { Campaign } from "~db/schema";
import { type Cell, type Dimension, type Figures, figuresOf } from "./figures";
import { gameStatistics } from "./game-statistics.server";
import { type Bounds, periodBefore, readRange, type ShownRange, showRange } from "./range";
import { type Point, readSeries } from "./read-series.server";
import { boundsFor, type Counted, cellsOf, lifetimeOf } from "./read-totals.server";
import { type Revenue, revenueOver } from "./revenue.server";

/** The dates as they were typed, as yyyy-MM-dd. */
export type Asked = { start?: string | null; end?: string | null; usual?: string };

export type Report = {
  range: ShownRange;
  /** What was wrong with the dates. The report is then for the nearest range that makes sense. */
  problems: string[];
  /** The dates, if nobody chose them. The form sends this back. */
  usual?: string;
  figures: Figures;
  /** The same number of days just before. */
  before: Figures;
  series: Point[];
  topCountries: ReturnType<typeof topCountriesOf>;
  revenue: Revenue | null;
};

const COMPARED: Dimension[] = ["visits", "device", "played", "duration", "leads"];

/** The campaigns in the actor's scope together, each by the days of its own zone. */
export function companyReport(context: Context, actor: Actor, filter: CampaignFilter, asked: Asked): Report {
  return jointReport(context, actor, listCampaigns(context, actor, filter), asked);
}

/** For a caller that has listed them in the actor's scope. */
export function jointReport(context: Context, actor: Actor, counted: Counted[], asked: Asked): Report {
  const bounds = boundsFor(context, counted, getCompany(context, actor).timeZone);
  // Dates that were only shown as the usual ones for another filter are no choice.
  const isChosen = Boolean(asked.start || asked.end) && asked.usual !== `${asked.start} ${asked.end}`;
  const { range, problems } = readRange(isChosen ? asked : {}, bounds);
  const report = reportOver(context, counted, range, bounds);
  return { ...report, problems, usual: isChosen ? undefined : `${report.range.start} ${report.range.end}` };
}

/** How many campaigns there are of each kind, with one page of those of `which`, the newest first. */
export function companyState(
  context: Context,
  actor: Actor,
  which: "all" | "live" | "inactive",
  [from, to]: [number, number],
) {
  const state = runningState(context, actor);
  return {
    total: state[which].length,
    page: state[which].slice(from, to),
    live: state.live.length,
    lastEndedAt: state.lastEnded?.endsAt,
    players: state[which].reduce((sum, { id }) => sum + lifetimeOf(context, id).players, 0),
  };
}

export type CampaignReport = ReturnType<typeof reportOf>;

export function campaignReport(context: Context, actor: Actor, campaignId: string, asked: Asked) {
  const campaign = getCampaign(context, actor, campaignId, "view");
  return reportOf(context, campaign, asked, can(actor, "see-personal-data"));
}

/** For a caller that has checked who may read it. */
export function reportOf(context: Context, campaign: Campaign, asked: Asked, showsNames: boolean) {
  const bounds = boundsFor(context, [campaign], campaign.timeZone);
  const { range, problems } = readRange(asked, bounds);
  return {
    ...reportOver(context, [campaign], range, bounds),
    problems,
    days: range,
    bounds,
    game: gameStatistics(context, campaign, range, showsNames),
  };
}

export function topCountriesOf({ countries }: Pick<Figures, "countries">) {
  const known = countries.filter(({ code }) => code).slice(0, 3);
  return known.map((country) => ({ ...country, name: countryName(country.code, "en") }));
}

export function figuresOver({ db }: Context, counted: Counted[], range: Range, only?: Dimension[]): Figures {
  return figuresOf(counted.flatMap(({ id }): Cell[] => cellsOf(db, id, range, only)));
}

function reportOver(
  context: Context,
  counted: Counted[],
  range: Range,
  bounds: Bounds,
): Omit<Report, "problems"> {
  const before = periodBefore(range);
  return inSnapshot(context.db, () => {
    const figures = figuresOver(context, counted, range);
    return {
      range: showRange(range, bounds),
      figures,
      topCountries: topCountriesOf(figures),
      before: figuresOver(context, before.to < bounds.first ? [] : counted, before, COMPARED),
      series: readSeries(context, counted, range),
      revenue: revenueOver(context, counted, range),
    };
  });
}
