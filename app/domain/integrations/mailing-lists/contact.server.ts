// What a mailing list is told of a lead.
import type { Context } from "~/domain/basics/context";
import { cutToBytes } from "~/domain/basics/text/cut-to-bytes";
import { describeLead } from "~/domain/integrations/describe-lead.server";
import { winsOf } from "~/domain/integrations/event-data.server";
import type { Options } from "~/domain/integrations/integration-schema";
import type { Entrant } from "~/domain/leads/find-leads.server";
import type { Contact, ListField } from "./mailing-list";

const MAX_CAMPAIGN_IN_TAG = 60;

type News = Pick<Contact["consent"], "isNew" | "wasSent">;

export function contactOf(
  context: Context,
  entrant: Entrant,
  options: Options,
  news: News,
  verdict?: string,
): Contact {
  const lead = describeLead(context, entrant);
  const wins = winsOf(context, lead.id);
  const withCode = wins.findLast(({ code }) => code);
  const campaign = entrant.campaign.name;
  const [firstName, ...rest] = lead.name.split(" ");
  const known: Record<string, string | undefined> = {
    firstName: lead.first_name ?? firstName,
    lastName: lead.last_name ?? rest.join(" "),
    name: lead.name,
    language: lead.language,
    campaign,
    prize: wins.at(-1)?.prize,
    code: withCode?.code,
    codePin: withCode?.codePin ?? undefined,
    score: lead.score?.toString(),
    result: lead.result ?? undefined,
    source: lead.source,
    utmMedium: lead.utm?.utm_medium,
    utmCampaign: lead.utm?.utm_campaign,
    ...Object.fromEntries(
      lead.fields.flatMap(({ id, value, parts = {} }) => [
        [`field:${id}`, value],
        ...Object.entries(parts).map(([part, line]) => [`field:${id}-${part}`, line]),
      ]),
    ),
  };
  // An empty value is left out, so that it does not wipe what the service already knows.
  const values = (options.fields ?? []).flatMap((field) => {
    const value = fitted(field, known[field.source] ?? "");
    return value === "" ? [] : [{ tag: field.tag, name: field.name, type: field.type, value }];
  });
  const results = [
    ...(wins.length > 0 ? ["Winner"] : []),
    ...wins.map(({ prize }) => prize),
    lead.result,
    verdict,
  ];
  const prefix = cutToBytes(campaign, MAX_CAMPAIGN_IN_TAG);
  const tags = [
    ...(options.tagsCampaign ? [campaign] : []),
    ...(options.tagsResult ? results.flatMap((result) => (result ? `${prefix}: ${result}` : [])) : []),
  ];
  const { givenAt = 0, wording = "" } = entrant.consent ?? {};
  const isConfirmed = Boolean(entrant.consent?.confirmedAt) || lead.confirmation === "confirmed";
  return { email: lead.email, values, tags, consent: { ...news, isConfirmed, givenAt, wording } };
}

/** A value that does not fit its field would have the whole contact refused. */
function fitted({ type, choices }: ListField, value: string): string | number {
  if (type === "choice") {
    const named = choices?.find(({ label }) => plain(label) === plain(value));
    return (named ?? choices?.find((choice) => choice.value === value))?.value ?? "";
  }
  if (type === "date" || type === "birthday") return /^\d{4}-\d\d-\d\d$/.test(value) ? value : "";
  if (type === "number") return /^-?\d+(\.\d+)?$/.test(value) ? Number(value) : "";
  return value;
}

const plain = (text: string): string => text.normalize().trim().toLowerCase();
