import { expect, test } from "vitest";
import { actorOfBearer, createApiKey } from "~/domain/companies/accounts/api-keys.server";
import { logIn } from "~/domain/companies/accounts/log-in.server";
import { issueResetLink, resetPassword } from "~/domain/companies/accounts/reset-password.server";
import { endListedSession, listSessions } from "~/domain/companies/accounts/session-list.server";
import { actorOfSession, loginOf, startSession } from "~/domain/companies/accounts/sessions.server";
import { joinWithAccount } from "~/domain/companies/team/accept-invitation.server";
import { invitationLink, openInvitation } from "~/domain/companies/team/invitation-link.server";
import { invite } from "~/domain/companies/team/invite.server";
import { removeMember } from "~/domain/companies/team/members.server";
import { HOUR, MINUTE } from "~/platform/clock";
import { addMember, addOwner } from "../../../../../tests/support/seed";
import { addFactor, appCode, PASSWORD, tokenIn } from "../../../../../tests/support/two-factor";
import { newWorld } from "../../../../../tests/support/world";
import { giveCode } from "./give-code.server";
import { setRequirement } from "./requirement.server";
import {
  confirmFactor,
  offerFactor,
  offerIn,
  renewRecoveryCodes,
  resetFactor,
  turnFactorOff,
} from "./set-up.server";

async function withFactor() {
  const world = newWorld();
  const { context, owner, pass } = world;
  const factor = await addFactor(context, owner);
  pass(2 * MINUTE);
  return {
    ...world,
    ...factor,
    code: (offset = 0) => appCode(factor.key, context.now() + offset),
    firstStep: (password = PASSWORD) => logIn(context, { email: owner.email, password }, "::1"),
    secondStep: (code, on = context) => giveCode(on, startSession(context, owner.membershipId), code),
    proof: (code) => ({ currentPassword: PASSWORD, code }),
  };
}

test("the password alone opens nothing, and the code is exchanged for another token", async () => {
  const { context, owner, code, firstStep, pass } = await withFactor();
  const [waiting, late] = [await firstStep(), await firstStep()];
  expect([loginOf(context, waiting), actorOfBearer(context, waiting)]).toEqual([undefined, undefined]);
  const { token } = await giveCode(context, waiting, code().replace(/^.../, " $& "));
  expect(actorOfSession(context, token).userId).toBe(owner.userId);
  expect(actorOfSession(context, waiting)).toBeUndefined();
  pass(10 * MINUTE);
  await expect(giveCode(context, late, code())).rejects.toThrow("run out");
});

test("a code works once, also when sent twice at once, and only within a step of now", async () => {
  const { code, secondStep } = await withFactor();
  await expect(secondStep(code(MINUTE))).rejects.toThrow("wrong");
  await expect(secondStep(code(-MINUTE))).rejects.toThrow("wrong");
  const both = await Promise.allSettled([secondStep(code()), secondStep(code())]);
  expect(both.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  await expect(secondStep(code(-MINUTE / 2))).rejects.toThrow("used already");
  await expect(secondStep(code(MINUTE / 2))).resolves.toHaveProperty("token");
});

test("a recovery code works once, however it is typed, and without the server's secret", async () => {
  const { context, owner, recoveryCodes, code, secondStep, proof } = await withFactor();
  const [first, second, third] = recoveryCodes;
  const typed = first.toUpperCase().replaceAll("-", " ").replaceAll("0", "O");
  expect((await secondStep(typed)).recoveryCodesLeft).toBe(9);
  await expect(secondStep(first)).rejects.toThrow("used before");
  const elsewhere = { ...context, secret: "another" };
  await expect(secondStep(code(), elsewhere)).rejects.toThrow("Use a recovery code");
  expect((await secondStep(second, elsewhere)).recoveryCodesLeft).toBe(8);
  const [fresh] = await renewRecoveryCodes(context, owner, proof(code()));
  await expect(secondStep(third)).rejects.toThrow("wrong");
  expect((await secondStep(fresh)).recoveryCodesLeft).toBe(9);
});

test("ten wrong codes lock the app's for an hour, and a password reset skips neither lock nor factor", async () => {
  const { context, owner, recoveryCodes, code, firstStep, secondStep, pass } = await withFactor();
  for (let i = 0; i < 10; i++) await expect(secondStep(code(HOUR))).rejects.toThrow("wrong");
  await resetPassword(context, issueResetLink(context, owner.userId).split("/").at(-1), "a newer password");
  const waiting = await firstStep("a newer password");
  expect(loginOf(context, waiting)).toBeUndefined();
  await expect(giveCode(context, waiting, code())).rejects.toThrow("Too many attempts");
  await expect(secondStep(recoveryCodes[0])).resolves.toHaveProperty("token");
  pass(HOUR);
  await expect(secondStep(code())).resolves.toHaveProperty("token");
});

test("an invitation is accepted only after the second step", async () => {
  const { context, owner, rows, code } = await withFactor();
  const host = addOwner(context);
  addMember(context, host, { type: "deputy" });
  const person = { firstName: "Mia", lastName: "Keller", picture: "initials", email: owner.email };
  await invite(context, host, { ...person, groupId: rows("select id from groups")[0].id });
  const invitation = openInvitation(context, rows("select id from invitations")[0].id);
  const link = invitationLink(context, invitation).split("/").at(-1);
  const waiting = await joinWithAccount(context, link, { password: PASSWORD, address: "::1" });
  expect(loginOf(context, waiting)).toBeUndefined();
  expect(rows("select id from memberships where user_id = ?", owner.userId)).toHaveLength(1);
  const visitor = actorOfSession(context, (await giveCode(context, waiting, code())).token);
  const joined = await joinWithAccount(context, link, { visitor, address: "::1" });
  expect(actorOfSession(context, joined).companyId).toBe(host.companyId);
});

test("a change takes the password and a code, and a new phone counts only once it is confirmed", async () => {
  const { context, owner, code, secondStep, proof, recoveryCodes, firstStep, pass } = await withFactor();
  const session = tokenIn(owner);
  for (const change of [turnFactorOff, renewRecoveryCodes, (c, a, p) => offerFactor(c, a, session, p)]) {
    await expect(change(context, owner, { currentPassword: "guess", code: code() })).rejects.toThrow(
      "password",
    );
    await expect(change(context, owner, proof(""))).rejects.toThrow("Enter a code");
  }
  await offerFactor(context, owner, session, proof(recoveryCodes[0]));
  const { token: other } = await secondStep(code());
  expect(offerIn(context, other)).toBeUndefined();
  const { key } = offerIn(context, session);
  await expect(confirmFactor(context, owner, session, code())).rejects.toThrow("wrong");
  await confirmFactor(context, owner, session, appCode(key, context.now()));
  expect(loginOf(context, other)).toBeUndefined();
  await expect(secondStep(appCode(key, context.now()))).rejects.toThrow("used already");
  pass(MINUTE);
  await expect(secondStep(code())).rejects.toThrow("wrong");
  await turnFactorOff(context, owner, proof(appCode(key, context.now())));
  expect(actorOfSession(context, await firstStep())).toBeDefined();
});

test("a company that requires it holds members without one, but not their API keys", async () => {
  const { context, owner, code, proof } = await withFactor();
  const member = addMember(context, owner, { type: "deputy" });
  const apiKey = createApiKey(context, member, "CRM");
  await expect(setRequirement(context, member, true, PASSWORD)).rejects.toThrow("may not");
  await setRequirement(context, owner, true, PASSWORD);
  expect(actorOfSession(context, tokenIn(member))).toBeUndefined();
  expect(actorOfBearer(context, apiKey).userId).toBe(member.userId);
  await addFactor(context, member);
  expect(actorOfSession(context, tokenIn(member)).userId).toBe(member.userId);
  expect(actorOfBearer(context, apiKey).userId).toBe(member.userId);
  await expect(turnFactorOff(context, owner, proof(code()))).rejects.toThrow("Acme requires");

  expect(resetFactor(context, owner.userId)).toBe(true);
  expect(loginOf(context, tokenIn(owner))).toBeUndefined();
  expect(loginOf(context, startSession(context, owner.membershipId)).lacksFactor).toBe(true);
  await expect(setRequirement(context, owner, true, PASSWORD)).rejects.toThrow("your own");
});

test("the database holds neither key nor codes, and a factor goes with its user", async () => {
  const { context, owner, rows } = newWorld();
  const member = addMember(context, owner, { type: "deputy" });
  const { key, recoveryCodes } = await addFactor(context, member);
  const stored = context.db.$client.serialize().toString("latin1");
  for (const secret of [key, recoveryCodes[0], recoveryCodes[0].replaceAll("-", "")])
    expect(stored.includes(secret), secret).toBe(false);
  expect(rows("select kind from audit_log")).toEqual([{ kind: "two-factor.on" }]);
  removeMember(context, owner, member.membershipId);
  expect(rows("select * from second_factors")).toEqual([]);
});

test("a user sees and ends their own sessions, one at a time", () => {
  const { context, owner } = newWorld();
  const [second, stranger] = [startSession(context, owner.membershipId), addOwner(context)];
  const { rows } = listSessions(context, owner, tokenIn(owner));
  expect(rows.map(({ isCurrent }) => isCurrent)).toEqual([true, false]);
  endListedSession(context, stranger, rows[1].id);
  expect(actorOfSession(context, second)).toBeDefined();
  endListedSession(context, owner, rows[1].id);
  expect(actorOfSession(context, second)).toBeUndefined();
  expect(actorOfSession(context, tokenIn(owner))).toBeDefined();
});
