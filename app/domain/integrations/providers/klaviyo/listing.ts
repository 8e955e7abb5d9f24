import type { Listing } from "~/domain/integrations/providers/listing";

export const klaviyoListing: Listing = {
  name: "Klaviyo",
  category: "email",
  summary: "Subscribes leads to a list, with prize, code and answers as properties of their profile.",
  mark: { icon: "mail", color: "rose" },
  isPersonal: true,
  events: [],
  keys: [
    {
      name: "apiKey",
      label: "Private API key",
      hint: "In Klaviyo under Settings, API keys. Give it full access to Lists, Profiles, Subscriptions and Data Privacy.",
      maxLength: 300,
      type: "password",
    },
  ],
  target: {
    label: "List",
    prompt: "Choose a list",
    hint: "Only leads who agreed to marketing are sent. If the list has double opt-in, Klaviyo asks those who have not confirmed here.",
    whenNone: "This Klaviyo account has no list yet. Make one there, then reload this page.",
  },
  list: { hasTags: false, takesAnyField: true },
};
