import type { Context } from "~/domain/basics/context";
import { STARTING_TEXTS } from "~/domain/basics/languages/starting-texts";
import { socialSchema } from "~/domain/campaigns/campaign-schema";
import { policySchema } from "~/domain/campaigns/legal-schema";
import { mailSchema } from "~/domain/campaigns/mail-schema";
import { addClient } from "~/domain/campaigns/manage-clients.server";
import type { Actor } from "~/domain/companies/access/actor";
import { clientSchema } from "~/domain/companies/clients/client-schema";
import { imprintSchema } from "~/domain/companies/clients/imprint";

export const TIME_ZONE = "Europe/Zurich";

const imprintOf = (client: string) =>
  imprintSchema.parse({
    legalCompany: client,
    legalAddress: "Musterstrasse 1",
    legalZipCode: "8000",
    legalCity: "Zürich",
    legalCountry: "CH",
    legalEmail: "hello@client.example",
  });

export const addSampleClient = (context: Context, actor: Actor, name: string): string =>
  addClient(context, actor, clientSchema.parse({ name, logo: "initials", ...imprintOf(name) }));

/** What every sample campaign of a client starts with. */
export const sampleBasics = (client: string) => ({
  ...imprintOf(client),
  ...socialSchema.parse({}),
  ...policySchema.parse({ ...STARTING_TEXTS.en, policySource: "text" }),
  ...mailSchema.parse({ ...STARTING_TEXTS.en, senderName: client }),
  language: "en" as const,
  type: "fullscreen" as const,
  timeZone: TIME_ZONE,
});
