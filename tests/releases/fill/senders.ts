// A sender of a client that has no campaign, so that no waiting mail depends on this run's SMTP port.

import { addClient } from "~/domain/campaigns/manage-clients.server";
import { clientSchema } from "~/domain/companies/clients/client-schema";
import { removeSender, saveSender } from "~/domain/mail/senders/manage-senders.server";

export async function addSenders({ context, owner, smtp, paths }) {
  const clientId = addClient(context, owner, clientSchema.parse({ name: "Florist", logo: "initials" }));
  const account = { host: "127.0.0.1", port: smtp.port, username: "florist", password: smtp.password };
  const save = () => saveSender(context, owner, clientId, { ...account, address: "florist@example.com" });
  await save();
  removeSender(context, owner, clientId);
  await save();
  paths.push(`/account/senders/${clientId}`);
}
