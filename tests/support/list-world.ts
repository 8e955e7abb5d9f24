import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { getOptions } from "~/domain/integrations/choose-options.server";
import { eraseLead } from "~/domain/leads/erase-lead.server";
import { entrantById } from "~/domain/leads/find-leads.server";
import { withdrawConsent } from "~/domain/leads/withdraw-consent.server";
import { connectedWorld } from "./integrations";
import { prize } from "./seed";

export const ANA = "Ana.Roth@example.com";

/** Connected to a mailing list's first list, with a campaign in which an entry is one delivery. */
export async function connectedList(provider, details) {
  const world = await connectedWorld({ prizes: [prize({ drawType: "draw" })], ...details });
  const { context, on, choose, services } = world;
  const fake = services[provider].asList;
  const id = await world.connect(provider, { targetId: fake.lists[0], tagsCampaign: true });
  const rules = (changes) =>
    changeCampaign(...on, ({ entryRules }) => ({ entryRules: { ...entryRules, ...changes } }));
  rules({ limit: "unlimited" });
  return {
    ...world,
    service: services[provider],
    fake,
    id,
    rules,
    async map(tag, source) {
      const { values } = await getOptions(...on, id);
      await choose(id, {
        ...values,
        fields: values.fields.map((each) => (each.tag === tag ? { tag, source } : each)),
      });
    },
    withdraw: (leadId) => withdrawConsent(context, entrantById(context, leadId)),
    erase: (leadId, event) => eraseLead(context, entrantById(context, leadId).lead, event),
    latest: () => world.log(id)[0],
  };
}
