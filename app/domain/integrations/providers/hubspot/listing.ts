import type { Listing } from "~/domain/integrations/providers/listing";

export const SCOPES =
  "crm.objects.contacts.read and .write, crm.schemas.contacts.read and communication_preferences.read_write";

export const hubSpotListing: Listing = {
  name: "HubSpot",
  category: "email",
  summary: "Makes leads into contacts, with your properties and their consent to a subscription type.",
  mark: { icon: "mail", color: "orange" },
  isPersonal: true,
  events: [],
  keys: [
    {
      name: "apiKey",
      label: "Service key",
      hint: `In HubSpot under Settings, Integrations. It needs the scopes ${SCOPES}. A private app's token works too.`,
      maxLength: 300,
      type: "password",
    },
  ],
  target: {
    label: "Subscription type",
    prompt: "Choose a subscription type",
    hint: "Only leads who agreed to marketing are sent. HubSpot asks for no confirmation, so for double opt-in turn on this campaign's.",
    whenNone: "This HubSpot account has no active subscription type. Make one there, then reload this page.",
  },
  list: { hasTags: false },
};
