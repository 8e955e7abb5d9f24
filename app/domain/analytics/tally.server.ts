import { dayOf, firstOfMonth } from "~/domain/basics/places/days";
import { type Database, perDatabase } from "~db/connection";
import type { visitorSessions } from "~db/schema";
import type { Dimension } from "./figures";

export type Session = typeof visitorSessions.$inferSelect;

type Total = [Dimension, value: string, day: number, count: number, ...firsts: [number, number, number]];
type Return = [who: string, previousDay: number, day: number, device: string, country: string, count: number];

export type Additions = { totals: Total[]; returns: Return[] };

const OF_DAY = "campaign_id = ? and day = ?";

const statements = perDatabase(({ $client }) => ({
  storedTotals: $client
    .prepare<[string, number], Total>(
      `select dimension, value, day, count, first_of_day, first_of_month, first_ever from daily_totals where ${OF_DAY}`,
    )
    .raw(),
  storedReturns: $client
    .prepare<[string, number], Return>(
      `select who, previous_day, day, device, country, count from daily_returns where ${OF_DAY}`,
    )
    .raw(),
  dropTotal: $client.prepare(
    "delete from daily_totals where (campaign_id, dimension, value, day) = (?, ?, ?, ?) and count = 0",
  ),
  dropReturn: $client.prepare(
    `delete from daily_returns
     where (campaign_id, who, previous_day, day, device, country) = (?, ?, ?, ?, ?, ?) and count = 0`,
  ),
  total: $client.prepare(
    `insert into daily_totals (campaign_id, dimension, value, day, count, first_of_day, first_of_month, first_ever)
     values (?, ?, ?, ?, ?, ?, ?, ?) on conflict do update set count = count + excluded.count,
     first_of_day = first_of_day + excluded.first_of_day, first_of_month = first_of_month + excluded.first_of_month,
     first_ever = first_ever + excluded.first_ever`,
  ),
  return: $client.prepare(
    `insert into daily_returns (campaign_id, who, previous_day, day, device, country, count)
     values (?, ?, ?, ?, ?, ?, ?) on conflict do update set count = count + excluded.count`,
  ),
}));

/** Adds what `lessStored` gave, in the caller's transaction. */
export function correctTotals(db: Database, campaignId: string, { totals, returns }: Additions): void {
  for (const row of totals) {
    statements(db).total.run(campaignId, ...row);
    statements(db).dropTotal.run(campaignId, ...row.slice(0, 3));
  }
  for (const row of returns) {
    statements(db).return.run(campaignId, ...row);
    statements(db).dropReturn.run(campaignId, ...row.slice(0, 5));
  }
}

/** Each row begins with `keyLength` values that name it, and goes on with its counts. */
function difference<Row extends unknown[]>(counted: Iterable<Row>, stored: Row[], keyLength: number): Row[] {
  const keyOf = (row: Row): string => JSON.stringify(row.slice(0, keyLength));
  const rows = new Map([...counted].map((row) => [keyOf(row), row]));
  for (const row of stored) {
    const right = rows.get(keyOf(row));
    const less = row.map((value, i) => (i < keyLength ? value : Number(right?.[i] ?? 0) - Number(value)));
    rows.set(keyOf(row), less as Row);
  }
  return [...rows.values()].filter((row) => row.slice(keyLength).some(Boolean));
}

export type Tally = ReturnType<typeof newTally>;

/** Gathers additions to one campaign's daily totals, so that each row is written once. */
export function newTally(campaignId: string, zone: string) {
  const totals = new Map<string, Total>();
  const returns = new Map<string, Return>();

  function addOn(day: number, dimension: Dimension, value: string, count: number): Total {
    const key = `${day} ${dimension} ${value}`;
    let row = totals.get(key);
    if (!row) {
      row = [dimension, value, day, 0, 0, 0, 0];
      totals.set(key, row);
    }
    row[3] += count;
    return row;
  }

  /** Counts a session, and which of its visitor's firsts it is. */
  function addFirsts(day: number, previousDay: number | null, dimension: Dimension, value: string): void {
    const row = addOn(day, dimension, value, 1);
    if (previousDay === null || previousDay < day) row[4]++;
    if (previousDay === null || previousDay < firstOfMonth(day)) row[5]++;
    if (previousDay === null) row[6]++;
  }

  function addReturn(who: string, previousDay: number | null, day: number, device = "", country = ""): void {
    if (previousDay === null || previousDay >= day) return;
    const key = `${who} ${previousDay} ${day} ${device} ${country}`;
    const row = returns.get(key) ?? [who, previousDay, day, device, country, 0];
    row[5]++;
    returns.set(key, row);
  }

  const dayOrNull = (instant: number | null) => (instant === null ? null : dayOf(instant, zone));

  return {
    add(at: number, dimension: Dimension, value = "", count = 1): void {
      if (count !== 0) addOn(dayOf(at, zone), dimension, value, count);
    },

    addSession(session: Pick<Session, "startedAt" | "previousAt" | "device" | "country" | "source">): void {
      const { startedAt, previousAt, device, country, source } = session;
      const [day, previousDay] = [dayOf(startedAt, zone), dayOrNull(previousAt)];
      addFirsts(day, previousDay, "device", device);
      addFirsts(day, previousDay, "country", country);
      addOn(day, "source", source, 1);
      addReturn("visitor", previousDay, day, device, country);
    },

    /** For a session's first Start. */
    addPlayer({ startedAt, previousPlayAt }: Pick<Session, "startedAt" | "previousPlayAt">): void {
      const [day, previousDay] = [dayOf(startedAt, zone), dayOrNull(previousPlayAt)];
      addFirsts(day, previousDay, "played", "");
      addReturn("player", previousDay, day);
    },

    addFinish(at: number, keys: string[]): void {
      const day = dayOf(at, zone);
      addOn(day, "finishes", "", 1);
      for (const key of keys) addOn(day, "game", key, 1);
    },

    /** For a tally of one whole day: what would make that day's stored totals equal to it. */
    lessStored: (db: Database, day: number): Additions => ({
      totals: difference(totals.values(), statements(db).storedTotals.all(campaignId, day), 3),
      returns: difference(returns.values(), statements(db).storedReturns.all(campaignId, day), 5),
    }),

    /** Joins the caller's transaction. */
    save(db: Database): void {
      for (const row of totals.values()) statements(db).total.run(campaignId, ...row);
      for (const row of returns.values()) statements(db).return.run(campaignId, ...row);
    },
  };
}
