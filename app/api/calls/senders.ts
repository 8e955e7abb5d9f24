import { z } from "zod";
import { getSenderHolder, removeSender, saveSender } from "~/domain/mail/senders/manage-senders.server";
import { senderSchema } from "~/domain/mail/senders/sender-schema";
import { type Caller, call } from "../call";
import { instant, iso } from "../shapes/dates";
import { number, secret, text } from "../shapes/kinds";
import { givenBy, namesOf, readFields, takenBy, writeFields } from "../shapes/table";

const SHOWN = {
  from_address: text("address"),
  host: text("host"),
  port: number("port"),
  username: text("username"),
};
const SENDER = { ...SHOWN, password: secret("password") };

const givenSender = z
  .object({
    ...givenBy(SHOWN),
    checked_at: instant,
    error: z.string().nullable().describe("Why it is failing. Null once a mail has gone out."),
  })
  .meta({ id: "Sender" });

const holderTo =
  (to: "view" | "change") =>
  ({ context, actor, params }: Caller) =>
    getSenderHolder(context, actor, params.clientId, to);

function writeSender(caller: Caller) {
  const { sender } = holderTo("view")(caller);
  if (!sender) return null;
  return {
    ...writeFields(SHOWN, sender, caller),
    checked_at: iso(sender.checkedAt),
    error: sender.lastError,
  };
}

const callsAt = (path: string, whose: string) => [
  call({
    method: "get",
    path,
    summary: `Read ${whose} own sender`,
    on: holderTo("view"),
    reply: z.union([givenSender, z.null()]),
    answer: writeSender,
  }),
  call({
    method: "put",
    path,
    summary: `Send yourself a test through ${whose} own sender, and save it if that works`,
    on: holderTo("change"),
    body: takenBy(SENDER),
    names: namesOf(SENDER),
    reply: givenSender,
    async answer(request, { sender }) {
      const changes = await readFields(SENDER, request.body, request);
      const form = senderSchema.parse({ port: 587, ...sender, password: undefined, ...changes });
      await saveSender(request.context, request.actor, request.params.clientId, form);
      return writeSender(request);
    },
  }),
  call({
    method: "delete",
    path,
    summary: `Remove ${whose} own sender`,
    on: holderTo("change"),
    reply: z.null(),
    answer: ({ context, actor, params }) => removeSender(context, actor, params.clientId),
  }),
];

export const senderCalls = [
  ...callsAt("/sender", "the company's"),
  ...callsAt("/client/:clientId/sender", "a client's"),
];
