import { z } from "zod";
import type { Context } from "~/domain/basics/context";
import { Forbidden, found, Refused } from "~/domain/basics/problems";
import { loginSchema, registrationSchema } from "~/domain/companies/accounts/account-schema";
import { logIn } from "~/domain/companies/accounts/log-in.server";
import { register } from "~/domain/companies/accounts/register.server";
import { nameSession } from "~/domain/companies/accounts/session-list.server";
import { actorOfSession, awaitsCode, endSession } from "~/domain/companies/accounts/sessions.server";
import { giveCode } from "~/domain/companies/accounts/two-factor/give-code.server";
import { call, openCall, withRight } from "../call";
import { LACKS_FACTOR, Unauthenticated } from "../faults";
import { givenUser, REGISTRATION, writeUser } from "../shapes/member";
import { filled, namesOf, readPlainFields, takenBy } from "../shapes/table";

function userOf(context: Context, token: string) {
  nameSession(context, token, "API login");
  return writeUser(context, found(actorOfSession(context, token), "account").membershipId, token);
}

/** Both steps of a login come in one call, so no token is left that waits or opens nothing. */
async function finishLogin(context: Context, token: string, code: string | undefined): Promise<string> {
  if (actorOfSession(context, token)) return token;
  try {
    if (!awaitsCode(context, token)) throw new Forbidden(LACKS_FACTOR);
    if (!code) throw new Refused("This account has two-factor login. Send code too, or use an API key.");
    return (await giveCode(context, token, code)).token;
  } finally {
    endSession(context, token);
  }
}

export const authCalls = [
  openCall({
    method: "post",
    path: "/login",
    summary: "Log in. The token lasts 30 days.",
    body: z.object({
      email: z.string(),
      password: z.string(),
      code: z
        .string()
        .max(40)
        .optional()
        .describe("With two-factor login: the app's code, or a recovery code."),
    }),
    reply: givenUser,
    async answer({ context, address, body }) {
      const token = await logIn(context, loginSchema.parse(body), address)
        .then((first) => finishLogin(context, first, body.code))
        .catch((error) => {
          throw error instanceof Refused && error.status === 400 ? new Unauthenticated(error.message) : error;
        });
      return userOf(context, token);
    },
  }),
  openCall({
    method: "post",
    path: "/register",
    summary: "Make a company and its owner, and log in",
    body: takenBy(REGISTRATION, ["first_name", "last_name", "email", "password"]),
    names: namesOf(REGISTRATION),
    reply: givenUser,
    async answer({ context, address, body }) {
      const sent = filled(readPlainFields(REGISTRATION, body));
      const company = `${body.first_name} ${body.last_name}`.slice(0, 120);
      const form = registrationSchema.parse({ company, contactEmail: sent.email, ...sent });
      return userOf(context, await register(context, form, address));
    },
  }),
  call({
    method: "get",
    path: "/user_data",
    summary: "Read the user whose token this is",
    onAnyPlan: true,
    on: withRight("view"),
    reply: givenUser,
    answer: ({ context, actor, token }) => writeUser(context, actor.membershipId, token),
  }),
  call({
    method: "post",
    path: "/logout",
    summary: "End a login's token",
    onAnyPlan: true,
    on: withRight("view"),
    reply: z.null(),
    answer({ context, token }) {
      if (!actorOfSession(context, token))
        throw new Refused("An API key is revoked under Account, API keys.");
      endSession(context, token);
    },
  }),
];
