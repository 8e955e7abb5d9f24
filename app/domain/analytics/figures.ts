import { percentOf } from "~/domain/basics/text/percent";
import { groupOf } from "~/domain/leads/source-groups.server";
import { DEVICES } from "./devices";

/** What a row of the daily totals counts. */
export const DIMENSIONS = [
  "visits",
  /** Sessions, by device, by country and by source. */
  "device",
  "country",
  "source",
  /** Sessions in which Start was pressed. */
  "played",
  /** The sessions' milliseconds. */
  "duration",
  "starts",
  "finishes",
  /** Finished plays, by each key of their tally. */
  "game",
  /** By source. */
  "leads",
  /** Entered plays by round: a person's first, and those that they came back for. Only the latter without rounds. */
  "first-plays",
  "further-plays",
  /** On the day of their lead, or of the further play that won. */
  "consents",
  "wins",
  "redeemed",
] as const;

export type Dimension = (typeof DIMENSIONS)[number];

/** A part of a sum. Of the sessions that it counts, `distinct` were their visitor's first in the period. */
export type Cell = {
  dimension: Dimension;
  value: string;
  count: number;
  distinct?: number;
  firstEver?: number;
};

export type Figures = ReturnType<typeof figuresOf>;

/** All that is reported of one period. Devices and countries count visitors, and sources sessions. */
export function figuresOf(cells: Cell[]) {
  const by = (dimension: Dimension, measure: "count" | "distinct" | "firstEver" = "count") => {
    const sums = new Map<string, number>();
    for (const cell of cells) {
      const amount = cell.dimension === dimension ? cell[measure] : 0;
      if (!amount) continue;
      const value = dimension === "source" || dimension === "leads" ? groupOf(cell.value) : cell.value;
      sums.set(value, (sums.get(value) ?? 0) + amount);
    }
    return sums;
  };
  const sum = (...which: Parameters<typeof by>): number =>
    [...by(...which).values()].reduce((a, b) => a + b, 0);
  const [sessions, players, leads] = [sum("device"), sum("played", "distinct"), sum("leads")];
  const [devices, visitsBySource, leadsBySource] = [by("device", "distinct"), by("source"), by("leads")];
  return {
    visits: sum("visits"),
    visitors: sum("device", "distinct"),
    newVisitors: sum("device", "firstEver"),
    sessions,
    averageSessionMs: Math.round(sum("duration") / sessions) || 0,
    players,
    starts: sum("starts"),
    finishes: sum("finishes"),
    leads,
    conversion: conversionOf(leads, players),
    consents: sum("consents"),
    wins: sum("wins"),
    redeemed: sum("redeemed"),
    devices: DEVICES.map((device) => ({ device, visitors: devices.get(device) ?? 0 })),
    /** Most first. The code of the unknown country is empty. */
    countries: [...by("country", "distinct")]
      .map(([code, visitors]) => ({ code, visitors }))
      .sort((a, b) => b.visitors - a.visitors || a.code.localeCompare(b.code)),
    sources: [...new Set([...visitsBySource.keys(), ...leadsBySource.keys()])]
      .map((source) => ({
        source,
        sessions: visitsBySource.get(source) ?? 0,
        leads: leadsBySource.get(source) ?? 0,
      }))
      .sort((a, b) => b.sessions - a.sessions || b.leads - a.leads || a.source.localeCompare(b.source)),
  };
}

const conversionOf = (leads: number, players: number): number => percentOf(leads, Math.max(players, leads));
