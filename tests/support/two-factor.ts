import { createHmac } from "node:crypto";
import { confirmFactor, offerFactor, offerIn } from "~/domain/companies/accounts/two-factor/set-up.server";
import { setPassword } from "./seed";

export const PASSWORD = "a password to confirm";

export const tokenIn = ({ cookie }) => cookie.split("=")[1];

/** What an authenticator app shows, by RFC 6238 and without the product's library. */
export function appCode(key, at) {
  const bits = [...key.replaceAll(" ", "")]
    .map((letter) => "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567".indexOf(letter).toString(2).padStart(5, "0"))
    .join("");
  const secret = Buffer.from(bits.match(/.{8}/g).map((byte) => Number.parseInt(byte, 2)));
  const step = Buffer.alloc(8);
  step.writeUInt32BE(Math.floor(at / 30_000), 4);
  const hash = createHmac("sha1", secret).update(step).digest();
  return String((hash.readUInt32BE(hash[19] & 15) & 0x7fffffff) % 1e6).padStart(6, "0");
}

/** Gives a seeded member a password and a factor. Returns its key and its recovery codes. */
export async function addFactor(context, member, password = PASSWORD) {
  const session = tokenIn(member);
  await setPassword(context, member, password);
  await offerFactor(context, member, session, { currentPassword: password, code: "" });
  const offer = offerIn(context, session);
  await confirmFactor(context, member, session, appCode(offer.key, context.now()));
  return offer;
}
