// What the address of /campaigns asks for.
import { lifetimeOf } from "~/domain/analytics/read-totals.server";
import type { Context } from "~/domain/basics/context";
import { idsOf } from "~/domain/basics/ids-of";
import { chooseFrom } from "~/domain/basics/paging";
import { FORMATS, formatOf, nameOfFormat } from "~/domain/campaigns/calendar/doors";
import { type Status, statusOf } from "~/domain/campaigns/status";
import type { Campaign } from "~db/schema";
import type { ClientFilter } from "./campaign-rows.server";
import { nameOfClient } from "./campaign-rows.server";

const STATUSES: Record<Status, string> = {
  active: "Active",
  scheduled: "Scheduled",
  paused: "Paused",
  draft: "Draft",
  ended: "Ended",
};

/** A minus turns the order round. */
const SORTS = {
  "-added": "Newest first",
  added: "Oldest first",
  name: "Name, A to Z",
  "-name": "Name, Z to A",
  client: "Client, A to Z",
  "-client": "Client, Z to A",
  game: "Game, A to Z",
  "-game": "Game, Z to A",
  start: "Earliest start",
  "-start": "Latest start",
  end: "Earliest end",
  "-end": "Latest end",
  "-visitors": "Most visitors",
  visitors: "Fewest visitors",
  "-conversions": "Best conversion",
  conversions: "Worst conversion",
};

const SIZES = ["5", "10", "25", "50"] as const;
const VIEWS = ["tables", "timeline", "archive"] as const;

export type ListQuery = ReturnType<typeof readListQuery>;

export function readListQuery(query: URLSearchParams, problems: string[]) {
  const choose = <Choice extends string>(
    name: string,
    choices: readonly Choice[],
    usual: Choice,
    noun = name,
  ) => chooseFrom(choices, query.get(name), usual, noun, problems);
  return {
    view: choose("view", VIEWS, "tables"),
    search: query.get("q")?.trim() ?? "",
    status: choose("status", ["", ...idsOf(STATUSES)], ""),
    game: choose("game", ["", ...Object.keys(FORMATS)], ""),
    sort: choose("sort", idsOf(SORTS), "-added", "order"),
    size: choose("size", SIZES, "5", "page size"),
  };
}

export function listOptions() {
  const options = (labels: Record<string, string>) =>
    Object.entries(labels).map(([value, label]) => ({ value, label }));
  const games = Object.keys(FORMATS).map((value) => ({ value, label: nameOfFormat(value) }));
  return {
    status: options({ "": "Any status", ...STATUSES }),
    game: [{ value: "", label: "All games" }, ...games.sort((a, b) => a.label.localeCompare(b.label, "en"))],
    sort: options(SORTS),
    size: SIZES.map((value) => ({ value, label: value })),
  };
}

export const fitsQuery = (campaign: Campaign, { status, game }: ListQuery, now: number): boolean =>
  (!status || statusOf(campaign, now) === status) && (!game || formatOf(campaign) === game);

export const inWordOrder = new Intl.Collator("en", { numeric: true }).compare;

/** Equals keep their order, so that each campaign is on exactly one page. */
export function sortCampaigns(
  context: Context,
  campaigns: Campaign[],
  { sort }: ListQuery,
  client: ClientFilter,
) {
  const keys: Record<string, (campaign: Campaign) => string | number> = {
    name: ({ name }) => name,
    client: (campaign) => nameOfClient(client, campaign) ?? "",
    game: (campaign) => nameOfFormat(formatOf(campaign)),
    start: ({ startsAt }) => startsAt,
    end: ({ endsAt }) => endsAt,
    visitors: ({ id }) => lifetimeOf(context, id).visitors,
    conversions: ({ id }) => lifetimeOf(context, id).conversion ?? 0,
  };
  const keyOf = keys[sort.replace("-", "")] ?? (({ createdAt }) => createdAt);
  const sign = sort.startsWith("-") ? -1 : 1;
  return campaigns
    .map((campaign) => ({ campaign, key: keyOf(campaign) }))
    .sort(
      ({ key: a }, { key: b }) => sign * (typeof a === "number" ? a - Number(b) : inWordOrder(a, String(b))),
    )
    .map(({ campaign }) => campaign);
}
