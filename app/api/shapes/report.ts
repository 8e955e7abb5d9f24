import { z } from "zod";
import type { CampaignReport } from "~/domain/analytics/reports.server";
import type { Earnings, Revenue } from "~/domain/analytics/revenue.server";
import { toWholeUnits } from "~/domain/basics/text/money";
import type { Statistic } from "~/games/contract";

const share = { occurrences: z.int(), percentage: z.number().nullable() };
const entry = z.object({
  name: z.string(),
  value: z.number().describe("A time in seconds, or else the count."),
  ...share,
});
const question = z.object({
  question: z.string(),
  answers: z.array(z.object({ answer: z.string(), ...share })),
});

const lists = z.object({
  correct_analytics: z.array(entry),
  personality_distribution: z.array(entry),
  question_analytics: z.array(question),
  answer_distribution: z.array(question),
  best_times: z.array(entry),
});

const earnings = {
  orders: z.int(),
  revenue: z.number().describe("In whole units, less refunds."),
  per_lead: z.number().nullable().describe("Null without a lead in the range."),
};

export const givenRevenue = z
  .array(
    z.object({
      currency: z.string(),
      ...earnings,
      sources: z.array(
        z.object({
          source: z.string().nullable().describe("Null for a code that all winners share."),
          ...earnings,
        }),
      ),
    }),
  )
  .describe("One entry for each currency.");

const writeEarnings = ({ currency, orders, revenue, perLead }: Earnings) => ({
  orders,
  revenue: toWholeUnits(revenue, currency),
  per_lead: perLead && toWholeUnits(perLead, currency),
});

export const writeRevenue = (revenue: Revenue | null) =>
  revenue?.currencies.map((total) => ({
    currency: total.currency,
    ...writeEarnings(total),
    sources: revenue.sources
      .filter(({ currency }) => currency === total.currency)
      .map((each) => ({ source: each.source, ...writeEarnings(each) })),
  })) ?? [];

export const reportFields = {
  range: z.object({ start: z.iso.date(), end: z.iso.date(), unit: z.enum(["Hours", "Days", "Months"]) }),
  notes: z
    .array(z.string())
    .describe("Says where the range is not the one asked for, or Google did not answer."),
  engagement: z.object({ sessions: z.int(), average_session_seconds: z.number(), new_users: z.int() }),
  devices: z.array(z.object({ device: z.string(), visitors: z.int() })),
  countries: z.array(z.object({ code: z.string(), visitors: z.int() })),
  leads_distribution: z.array(
    z.object({ date: z.string(), leads: z.int(), players: z.int(), visitors: z.int() }),
  ),
  game_analytics: z
    .array(entry.extend(lists.partial().shape))
    .describe("The game's tile. The first entry also holds the lists."),
  revenue: givenRevenue,
};

export function writeReport(
  { range, problems, figures, series, game, revenue }: CampaignReport,
  trouble?: string,
) {
  return {
    range: { start: range.start, end: range.end, unit: range.unit },
    notes: trouble ? [...problems, trouble] : problems,
    engagement: {
      sessions: figures.sessions,
      average_session_seconds: figures.averageSessionMs / 1000,
      new_users: figures.newVisitors,
    },
    devices: figures.devices,
    countries: figures.countries,
    leads_distribution: series.map(({ key, leads, players, visitors }) => ({
      date: key,
      leads,
      players,
      visitors,
    })),
    game_analytics: writeStatistics(game ?? []),
    revenue: writeRevenue(revenue),
  };
}

const entriesOf = (statistic?: Statistic) =>
  (statistic?.rows ?? []).map(({ label, count = 1, seconds, percent = null }) => ({
    name: label,
    value: seconds ?? count,
    occurrences: count,
    percentage: percent,
  }));

export function writeStatistics(statistics: Statistic[]) {
  const [first, ...rest] = entriesOf(statistics[0]);
  if (!first) return [];
  const about = (topic: Statistic["topic"]) => statistics.filter((statistic) => statistic.topic === topic);
  const questions = about("answers").map((statistic) => ({
    question: statistic.title,
    answers: entriesOf(statistic).map(({ name, occurrences, percentage }) => ({
      answer: name,
      occurrences,
      percentage,
    })),
  }));
  const held = {
    correct_analytics: entriesOf(about("right-answers")[0]),
    personality_distribution: entriesOf(about("results")[0]),
    question_analytics: questions,
    answer_distribution: questions,
    best_times: entriesOf(about("times")[0]),
  };
  return [{ ...first, ...held }, ...rest];
}
