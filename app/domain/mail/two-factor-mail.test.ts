import { expect, test } from "vitest";
import {
  confirmFactor,
  offerFactor,
  offerIn,
  renewRecoveryCodes,
  resetFactor,
  turnFactorOff,
} from "~/domain/companies/accounts/two-factor/set-up.server";
import { campaignWithMail } from "../../../tests/support/mail-world";
import { addFactor, appCode, PASSWORD, tokenIn } from "../../../tests/support/two-factor";
import { newWorld } from "../../../tests/support/world";

const proof = (code) => ({ currentPassword: PASSWORD, code });

test("each change of two-factor login is mailed to its user, without any code, and a refused one is not", async () => {
  const { context, owner, smtp, runJobsAfter } = await campaignWithMail();
  const session = tokenIn(owner);
  const first = await addFactor(context, owner);
  await offerFactor(context, owner, session, proof(first.recoveryCodes[0]));
  const second = offerIn(context, session);
  await confirmFactor(context, owner, session, appCode(second.key, context.now()));
  const renewed = await renewRecoveryCodes(context, owner, proof(second.recoveryCodes[0]));
  await expect(turnFactorOff(context, owner, proof("wrong"))).rejects.toThrow();
  await turnFactorOff(context, owner, proof(renewed[0]));
  expect(resetFactor(context, owner.userId)).toBe(false);
  await addFactor(context, owner);
  resetFactor(context, owner.userId);
  await runJobsAfter();

  expect(smtp.mails.map(({ recipients, subject }) => `${recipients}: ${subject}`)).toEqual(
    [
      "two-factor login was turned on",
      "two-factor login was moved",
      "recovery codes were replaced",
      "two-factor login was turned off",
      "two-factor login was turned on",
      "two-factor login was reset",
    ].map((what) => `${owner.email}: Your Playfair ${what}`),
  );
  expect(smtp.mails[0].text).toContain("On 15/01/2027 10:00 (UTC), two-factor login was turned on");
  for (const secret of [first.key, second.key, ...renewed])
    expect(JSON.stringify(smtp.mails)).not.toContain(secret);
});

test("a server without mail keeps no such mail waiting", async () => {
  const { context, owner, rows } = newWorld();
  await addFactor(context, owner);
  expect(rows("select id from jobs where kind = 'two-factor-mail'")).toEqual([]);
});
