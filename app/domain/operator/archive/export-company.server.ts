import { setImmediate as nextTurn } from "node:timers/promises";
import { and, eq, getTableName, inArray, isNull } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { MASTER } from "~/domain/basics/files/pictures";
import { typefaceFormat } from "~/domain/basics/files/read-typeface.server";
import { localDay } from "~/domain/basics/places/time-zones";
import { writeSheet } from "~/domain/basics/sheets/write-sheet.server";
import { type Actor, authorize, can } from "~/domain/companies/access/actor";
import { getCompany } from "~/domain/companies/accounts/account.server";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { exportLeads } from "~/domain/leads/export-leads.server";
import { type ZipPart, zipChunks } from "~/platform/write-zip";
import { campaigns, files, integrations, memberships, prizes } from "~db/schema";
import { ARCHIVED, type Parent } from "./archive-tables";
import { tableAsJson } from "./table-as-json.server";

const README = `This archive holds all that Playfair stores for your company.

leads/    Each campaign's leads, for a spreadsheet.
data/     One JSON file for each kind of record. Times are in UTC. A "day" counts the
          campaign's own days since 1970-01-01.
uploads/  Your pictures and documents. "image:ID" or "pdf:ID" in the data is the file named ID.

Left out are passwords, second factors, sessions, keys, private links, PINs, the hashes that recognise visitors
and entrants, and whatever would tell who is going to win.
`;

/** One zip archive, made while it is read. */
export function exportCompany(context: Context, actor: Actor) {
  authorize(actor, "download-data");
  recordAction(context, actor, null, { kind: "company.exported" });
  return {
    fileName: `playfair-data-${localDay(context.now(), getCompany(context, actor).timeZone)}.zip`,
    chunks: zipChunks(partsOf(context, actor)),
  };
}

async function* partsOf(context: Context, actor: Actor): AsyncGenerator<ZipPart> {
  const { db } = context;
  yield { name: "README.txt", chunks: [README] };

  const parents = parentsOf(context, actor);
  for (const archived of ARCHIVED.filter(({ needs = "view" }) => can(actor, needs))) {
    yield {
      name: `data/${getTableName(archived.table)}.json`,
      chunks: tableAsJson(context, archived, parents[archived.of]),
    };
  }

  for (const id of parents.campaign) {
    const campaign = db.select({ slug: campaigns.slug }).from(campaigns).where(eq(campaigns.id, id)).get();
    if (!campaign) continue;
    const { chunks } = writeSheet(exportLeads(context, actor, id, false), "csv");
    yield { name: `leads/${campaign.slug}.csv`, chunks };
  }

  for (const file of db.select().from(files).where(eq(files.companyId, actor.companyId)).all()) {
    const bytes = (await context.files.read(file.hash, MASTER[file.kind])) ?? new Uint8Array();
    const ending = { pdf: "pdf", font: typefaceFormat(bytes), image: bytes[0] === 0xff ? "jpg" : "png" }[
      file.kind
    ];
    yield { name: `uploads/${file.id}.${ending}`, chunks: inSlices(bytes), isCompressed: true };
  }
}

const SLICE = 256 * 1024;

async function* inSlices(bytes: Uint8Array): AsyncGenerator<Uint8Array> {
  for (let start = 0; start < bytes.length; start += SLICE) {
    yield bytes.subarray(start, start + SLICE);
    await nextTurn();
  }
}

function parentsOf({ db }: Context, { companyId }: Actor): Record<Parent, string[]> {
  const own = db
    .select({ id: campaigns.id })
    .from(campaigns)
    .where(and(eq(campaigns.companyId, companyId), isNull(campaigns.deletedAt)));
  const members = db.select().from(memberships).where(eq(memberships.companyId, companyId)).all();
  const idsIn = (rows: { id: string }[]): string[] => rows.map(({ id }) => id);
  const below = (table: typeof prizes | typeof integrations): string[] =>
    idsIn(db.select({ id: table.id }).from(table).where(inArray(table.campaignId, own)).all());
  return {
    company: [companyId],
    campaign: idsIn(own.all()),
    member: idsIn(members),
    user: members.map(({ userId }) => userId),
    prize: below(prizes),
    integration: below(integrations),
  };
}
