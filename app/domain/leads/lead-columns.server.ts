import type { SQL, SQLWrapper } from "drizzle-orm";
import { and, desc, eq, exists, gt, inArray, or, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { localMinute } from "~/domain/basics/places/time-zones";
import type { Cell } from "~/domain/basics/sheets/write-sheet.server";
import { formatDuration } from "~/domain/basics/text/duration";
import type { Finder } from "~/domain/basics/text/matches.server";
import { inLabels, inText } from "~/domain/basics/text/matches.server";
import type { Content } from "~/domain/campaigns/content";
import type { LeadField, LeadForm, OptIn } from "~/domain/campaigns/editor-schema";
import { partsOf } from "~/domain/campaigns/lead-fields";
import { returningOf } from "~/domain/campaigns/returning";
import { getRevision } from "~/domain/campaigns/revisions.server";
import { rulesOf } from "~/games/rules";
import { fold, folded } from "~db/fold";
import type { Campaign, Lead, Play } from "~db/schema";
import { leads, plays, revisions, suspectGroups } from "~db/schema";
import { namePartsOf } from "./entry-form";
import { hasOptIn } from "./opt-ins.server";
import { bestPlayId, checkOfLead, playCount } from "./plays-of-lead.server";

type Row = Pick<Lead, "answers" | "revisionId"> &
  Pick<Play, "score" | "result" | "durationMs" | "isImplausible"> & {
    plays: number;
    lastPlayedAt: number;
    check: string;
    /** The wordings of its standing opt-ins, by id. */
    optIns?: Map<string, string>;
  };

/** A column that only exports have. */
export type Detail = Pick<LeadColumn, "header" | "of" | "cellOf">;

export type LeadColumn = {
  /** Names the column in a link that sorts by it. */
  id: string;
  header: string;
  of(lead: Row): string;
  /** In a spreadsheet, where that is more than the text. */
  cellOf?(lead: Row): Cell;
  /** They follow it in an export. */
  details?: Detail[];
  /** Both go by what is shown, on a row of `leads`. */
  sortKey: SQL;
  finds: Finder;
};

/** The revisions under which leads were entered, the newest first. */
type Asked = { id: number; content: Content }[];
/** What a revision shows for each stored value. Undefined where the value is shown itself. */
type Labels = Record<string, string> | undefined;

/** What this campaign's leads have beyond name and address: its own fields and opt-ins, and how its game went. */
export function leadColumns(context: Context, campaign: Campaign): LeadColumn[] {
  const asked = answeredRevisions(context, campaign);
  const { hasScore, results } = rulesOf(campaign.gameId);
  const versions = [campaign, ...asked.map(({ content }) => content)];
  return [
    ...newest(formsOf(campaign, asked).flatMap(({ fields }) => fields)).map((field) =>
      fieldColumn(context, field, asked),
    ),
    ...optInsIn(formsOf(campaign, asked)).map(optInColumn),
    ...([campaign, ...asked.map(({ content }) => content)].some(returningOf)
      ? [{ ...PLAYS, details: [lastPlayColumn(campaign)] }]
      : []),
    ...(hasScore ? [SCORE, TIME] : []),
    ...(versions.some(({ gameSettings }) => results?.(gameSettings).length)
      ? [resultColumn(context, asked)]
      : []),
    ...(hasSuspects(context, campaign) ? [CHECK] : []),
  ];
}

/** Today's form, then those under which someone has entered. */
const formsOf = (campaign: Campaign, asked: Asked): LeadForm[] => [
  campaign.leadForm,
  ...asked.map(({ content }) => content.leadForm),
];

/** The newest of each. One that was removed stays while a lead was asked it. */
const newest = <Item extends { id: string }>(items: Item[]): Item[] =>
  items.filter(({ id }, i) => items.findIndex((item) => item.id === id) === i);

const optInsIn = (forms: LeadForm[]): OptIn[] => newest(forms.flatMap(({ optIns }) => optIns));

export const optInsEverAsked = (context: Context, campaign: Campaign): OptIn[] =>
  optInsIn(formsOf(campaign, answeredRevisions(context, campaign)));

/** First and last name, if the campaign has ever asked for them. */
export function nameDetails(context: Context, campaign: Campaign): Detail[] {
  const forms = formsOf(campaign, answeredRevisions(context, campaign));
  if (!forms.some(({ asksName }) => asksName === "two")) return [];
  return [
    { header: "First name", of: (lead) => namePartsOf(lead).firstName ?? "" },
    { header: "Last name", of: (lead) => namePartsOf(lead).lastName ?? "" },
  ];
}

const optInColumn = ({ id, name }: OptIn): LeadColumn => ({
  id: `opt-in-${id}`,
  header: name,
  of: ({ optIns }) => (optIns?.has(id) ? "Yes" : "No"),
  details: [{ header: `${name}: wording`, of: ({ optIns }) => optIns?.get(id) ?? "" }],
  sortKey: hasOptIn(id),
  finds: (word) => (word === "yes" ? hasOptIn(id) : word === "no" ? sql`not ${hasOptIn(id)}` : undefined),
});

function answeredRevisions(context: Context, campaign: Campaign): Asked {
  const { db } = context;
  const answered = db.select({ id: leads.id }).from(leads).where(eq(leads.revisionId, revisions.id));
  return db
    .select({ id: revisions.id })
    .from(revisions)
    .where(and(eq(revisions.campaignId, campaign.id), exists(answered)))
    .orderBy(desc(revisions.id))
    .all()
    .map(({ id }) => ({ id, content: getRevision(context, id) }));
}

const ofPlay = (column: SQLWrapper): SQL =>
  sql`(select ${column} from ${plays} where ${plays.id} = ${bestPlayId})`;

const PLAYS: LeadColumn = {
  id: "plays",
  header: "Plays",
  of: ({ plays }) => String(plays),
  cellOf: ({ plays }) => plays,
  sortKey: playCount,
  finds: () => undefined,
};

const lastPlayColumn = ({ timeZone }: Campaign): Detail => ({
  header: `Last play (${timeZone})`,
  of: (lead) => localMinute(lead.lastPlayedAt, timeZone),
  cellOf: (lead) => ({ time: localMinute(lead.lastPlayedAt, timeZone) }),
});

const SCORE: LeadColumn = {
  id: "score",
  header: "Score",
  of: ({ score }) => String(score ?? ""),
  cellOf: ({ score }) => score ?? "",
  sortKey: ofPlay(plays.score),
  finds: (word) => (/^\d+$/.test(word) ? sql`${ofPlay(plays.score)} = ${Number(word)}` : undefined),
};

/** Tools that read an export by position get no new column from a campaign that keeps its earlier rules. */
function hasSuspects({ db }: Context, { id, entryRules }: Campaign): boolean {
  const counts = entryRules.networkLimits ? undefined : gt(suspectGroups.decisions, 0);
  const which = and(eq(suspectGroups.campaignId, id), counts);
  return db.select({ id: suspectGroups.id }).from(suspectGroups).where(which).get() !== undefined;
}

const CHECK: LeadColumn = {
  id: "check",
  header: "Fair play",
  of: ({ check }) => check,
  sortKey: checkOfLead,
  finds: (word) =>
    ["disqualified", "suspicious", "released"].includes(word)
      ? sql`lower(${checkOfLead}) = ${word}`
      : undefined,
};

const TOO_FAST = "(impossibly fast)";

const TIME: LeadColumn = {
  id: "time",
  header: "Time",
  of: ({ durationMs, isImplausible }) =>
    durationMs === null ? "" : formatDuration(durationMs) + (isImplausible ? ` ${TOO_FAST}` : ""),
  sortKey: sql`coalesce(${ofPlay(plays.durationMs)}, 1e18)`,
  finds(word) {
    if (TOO_FAST.match(/\w+/g)?.includes(word)) return ofPlay(plays.isImplausible);
    if (!/^\d+(:\d\d){1,2}$/.test(word)) return undefined;
    const seconds = word.split(":").reduce((sum, part) => sum * 60 + Number(part), 0);
    return sql`round(${ofPlay(plays.durationMs)} / 1000.0) = ${seconds}`;
  },
};

function resultColumn(context: Context, asked: Asked): LeadColumn {
  const labelsIn = ({ gameId, gameSettings }: Content): Labels =>
    Object.fromEntries(
      rulesOf(gameId)
        .results?.(gameSettings)
        .map(({ id, name }) => [id, name]) ?? [],
    );
  return {
    id: "result",
    header: "Result",
    of: (lead) => labelsIn(getRevision(context, lead.revisionId))?.[lead.result ?? ""] ?? "",
    ...asShown(ofPlay(plays.result), asked, labelsIn),
  };
}

function fieldColumn(context: Context, field: LeadField, asked: Asked): LeadColumn {
  const { id, label } = field;
  const fieldIn = ({ leadForm }: Content) => leadForm.fields.find((each) => each.id === id);
  const fieldOf = (lead: Row) => fieldIn(getRevision(context, lead.revisionId));
  const of = (lead: Row): string => shownAnswer(fieldOf(lead), lead.answers[id]);
  return {
    id: `field-${id}`,
    header: label,
    of,
    details: partsOf({ ...field, asksCountry: true }).map((each) => ({
      header: `${label}: ${each.part}`,
      of: (lead) => lead.answers[each.id] ?? "",
    })),
    cellOf: (lead) => (fieldOf(lead)?.type === "phone" ? { phone: of(lead) } : of(lead)),
    ...asShown(sql`coalesce(${leads.answers} ->> ${`$.${id}`}, '')`, asked, (content) =>
      labelsOf(fieldIn(content)),
    ),
  };
}

/** Sorts and searches a stored value by the label that each lead's own revision gave it. */
function asShown(
  value: SQL,
  asked: Asked,
  labelsIn: (content: Content) => Labels,
): Pick<LeadColumn, "sortKey" | "finds"> {
  const byLabels = new Map<string | undefined, { labels: Labels; ids: number[] }>();
  for (const { id, content } of asked) {
    const labels = labelsIn(content);
    const key = JSON.stringify(labels);
    byLabels.set(key, { labels, ids: [...(byLabels.get(key)?.ids ?? []), id] });
  }
  const wordings = [...byLabels.values()].map(({ labels, ids }) => ({
    labels,
    applies: inArray(leads.revisionId, ids),
  }));
  const cases = wordings.flatMap(({ labels = {}, applies }) => {
    const whens = Object.entries(labels).map(([id, label]) => sql`when ${id} then ${fold(label)}`);
    return whens.length > 0 ? sql`when ${applies} then case ${value} ${sql.join(whens, sql` `)} end` : [];
  });
  return {
    sortKey: sql`(case when 0 then null ${sql.join(cases, sql` `)} else ${folded(value)} end) collate nocase`,
    finds: (word) =>
      or(
        ...wordings.map(({ labels, applies }) => {
          const found = (labels ? inLabels(value, labels) : inText(value))(word);
          return found && and(applies, found);
        }),
      ),
  };
}

function labelsOf(field: LeadField | undefined): Labels {
  if (!field) return {};
  if (field.type === "checkbox") return { yes: "Yes", "": "No" };
  return field.type === "choice"
    ? Object.fromEntries(field.options.map(({ id, label }) => [id, label]))
    : undefined;
}

/** An answer in the words of the field as it was asked. */
export const shownAnswer = (field: LeadField | undefined, answer = ""): string =>
  new Map(Object.entries(labelsOf(field) ?? {})).get(answer) ?? answer;
