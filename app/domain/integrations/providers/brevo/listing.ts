import type { Listing } from "~/domain/integrations/providers/listing";

export const brevoListing: Listing = {
  name: "Brevo",
  category: "email",
  summary: "Adds leads to a list, and fills the contact attributes that you choose.",
  mark: { icon: "mail", color: "green" },
  isPersonal: true,
  events: [],
  keys: [
    {
      name: "apiKey",
      label: "API key",
      hint: "In Brevo under SMTP & API, API keys. It starts with xkeysib-.",
      maxLength: 300,
      type: "password",
    },
  ],
  target: {
    label: "List",
    prompt: "Choose a list",
    hint: "Only leads who agreed to marketing are sent. Brevo asks for no confirmation, so for double opt-in turn on this campaign's.",
    whenNone: "This Brevo account has no list yet. Make one there, then reload this page.",
  },
  list: { hasTags: false },
};
