// What a campaign sends over a connection: events, list or segment, fields and tags.

import { eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { Refused } from "~/domain/basics/problems";
import type { Actor } from "~/domain/companies/access/actor";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { requireFeature } from "~/domain/companies/billing/plan-guards.server";
import { transact } from "~db/connection";
import { integrations } from "~db/schema";
import { askNow } from "./call-service.server";
import { PROVIDERS } from "./catalog";
import {
  describeConnection,
  type Found,
  getIntegration,
  isOpenTo,
  keysOf,
  mayChangeKeys,
  mayShare,
} from "./connections.server";
import type { EventType } from "./event-types";
import { MAX_FIELDS, type Options, type OptionsForm, type Target } from "./integration-schema";
import type { ListField } from "./mailing-lists/mailing-list";
import { fieldsForEverything, mapFields, sourcesOf } from "./mailing-lists/map-fields";
import { startRunning } from "./manage-integration.server";
import { holderAmongOthers } from "./offer-provider.server";
import { providerOf } from "./providers/index.server";

type Choices = { targets: Target[]; fields: ListField[] };

async function askForChoices(
  context: Context,
  actor: Actor,
  { campaign, connection, provider, options }: Found,
  targetId?: string,
): Promise<Choices> {
  const { listTargets, listFields } = providerOf(provider);
  if (!listTargets) return { targets: [], fields: [] };
  return askNow(context, connection.companyId, async () => {
    const keys = keysOf(context, connection);
    const all = await listTargets(context, keys);
    const targets = all.filter(({ id }) => isOpenTo(actor, connection) || id === options.target?.id);
    const target = targets.find(({ id }) => id === targetId);
    if (!target || !listFields) return { targets, fields: [] };
    const further = PROVIDERS[provider].list?.takesAnyField ? fieldsForEverything(campaign) : [];
    const fields = [...(await listFields(context, keys, target.id)), ...further];
    return { targets, fields: fields.slice(0, MAX_FIELDS) };
  });
}

/** All that the edit dialog shows. If the service fails, `problem` says why, and the keys can still be changed. */
export async function getOptions(context: Context, actor: Actor, campaignId: string, id: string) {
  const found = getIntegration(context, actor, campaignId, id, "direct");
  const { campaign, connection, provider, options } = found;
  const choices: Choices & { problem?: string } = await askForChoices(
    context,
    actor,
    found,
    options.target?.id,
  ).catch((error) => {
    if (!(error instanceof Refused)) throw error;
    return { targets: [], fields: [], problem: error.message };
  });
  const [first, second] = choices.targets;
  const values: OptionsForm = {
    events: options.events,
    targetId: options.target?.id ?? (first && !second ? first.id : ""),
    fields: choices.fields.map(({ tag }) => ({
      tag,
      source: options.fields?.find((each) => each.tag === tag)?.source ?? "",
    })),
    tagsCampaign: options.tagsCampaign ?? false,
    tagsResult: options.tagsResult ?? false,
  };
  return {
    ...choices,
    provider,
    values,
    hasTarget: options.target !== undefined,
    sources: sourcesOf(campaign),
    connection: describeConnection(connection),
    mayChangeKeys: mayChangeKeys(context, actor, connection),
    mayChooseTarget: isOpenTo(actor, connection),
    holder: mayShare(actor, connection) ? holderAmongOthers(context, actor, null) : undefined,
  };
}

/**
 * Resolves to true if there is a new mailing list, whose fields the member should then check. The dialog's
 * fields are those of the list that it was drawn for, while a program names those of the list that it chooses.
 */
export async function saveOptions(
  context: Context,
  actor: Actor,
  campaignId: string,
  id: string,
  form: OptionsForm,
  { namesChosenFields = false } = {},
): Promise<boolean> {
  const { db } = context;
  const found = getIntegration(context, actor, campaignId, id, "direct");
  requireFeature(context, actor, "integrations");
  const { campaign, provider, connection } = found;
  const { list, events } = PROVIDERS[provider];
  const { targets, fields } = await askForChoices(context, actor, found, form.targetId);
  const target = targets.find((each) => each.id === form.targetId);
  if (providerOf(provider).listTargets && !target) throw new Refused("Choose one from the list.", "targetId");
  const isNewTarget = target?.id !== found.options.target?.id;
  // A list that is gone has left only the fields that were mapped.
  const before = list && isNewTarget && targets.find((each) => each.id === found.options.target?.id);
  const shown = before
    ? (await askForChoices(context, actor, found, before.id)).fields
    : (found.options.fields ?? []);
  const options: Options = list
    ? {
        events: found.options.events,
        ...mapFields(campaign, found.options, form, { chosen: fields, shown, namesChosenFields }),
        tagsCampaign: list.hasTags && form.tagsCampaign,
        tagsResult: list.hasTags && form.tagsResult,
        target,
      }
    : { events: chosenEvents(events, form), target };

  transact(db, () => {
    const { integration } = getIntegration(context, actor, campaignId, id, "direct");
    db.update(integrations).set({ options }).where(eq(integrations.id, id)).run();
    if (isNewTarget && integration.state === "stopped") startRunning(context, integration);
    recordAction(context, actor, campaignId, {
      kind: "integration.changed",
      name: connection.name,
      target: target?.name,
    });
  });
  return list !== undefined && isNewTarget;
}

function chosenEvents(offered: EventType[], form: OptionsForm): EventType[] {
  const events = offered.filter((event) => form.events.includes(event));
  if (events.length === 0) throw new Refused("Choose at least one.", "events");
  return events;
}
