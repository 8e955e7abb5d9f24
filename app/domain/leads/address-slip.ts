// Finds the address that a visitor probably meant. Spell checkers for addresses go by likeness alone, and
// take nike.com for live.com. So this asks only about one slip of a finger, where the result is no real place.

import tlds from "tlds";
import { isEmail } from "~/domain/basics/fields";
import { plainEmail } from "~/domain/basics/text/typed-text";

/** Mail providers with names so long that no other word lies beside them by chance. */
const PROVIDERS = (
  "gmail googlemail hotmail outlook yahoo icloud protonmail bluewin hispeed t-online freenet wanadoo " +
  "laposte virgilio tiscali telefonica kpnmail telenet btinternet comcast sbcglobal"
).split(" ");

/** Real all the same. Of all the x-mails, only those beside G on a keyboard are slips. */
const NEIGHBOURS = /^([^fh]?mail|cloud|telnet|greenet|itelefonica|gotmail|shotmail)$/;

/** These have no addresses with another ending. */
const ONLY_COM = ["gmail", "googlemail", "icloud"];

/** For these, and for the providers, a country's ending that is .com or .net less a letter is a slip. */
const SHORT_PROVIDERS = ["aol", "gmx", "live", "mail", "me", "msn", "ymail"];
const CLIPPED: Record<string, string> = { co: "com", cm: "com", om: "com", ne: "net", et: "net" };

const ENDINGS = new Set(tlds);

/** Of two that fit, the first is taken. */
const USUAL_ENDINGS = "com net org de fr it es nl ch at be uk edu".split(" ");

/**
 * Asks once about a likely slip in the address. The form then comes back with that address in `asked`.
 * Sent again, it keeps the address, unless the button `meant` was pressed.
 */
export function settleAddress(posted: Record<string, string>): {
  typed: Record<string, string>;
  meant?: string;
} {
  const address = plainEmail(posted.email ?? "");
  const meant = isEmail(address) && likelyMeant(address);
  if (!meant) return { typed: posted };
  if (posted.asked !== address) return { typed: { ...posted, email: address, asked: address }, meant };
  return { typed: posted.meant ? { ...posted, email: meant } : posted };
}

export function likelyMeant(address: string): string | undefined {
  const at = address.lastIndexOf("@") + 1;
  const domain = address.slice(at).toLowerCase();
  const [typedName = "", ...rest] = domain.split(".");
  const last = rest.pop() ?? "";
  // In gmail.example.com, the first label is only a host's name.
  const isHost = rest.some((label) => label.length > 3);
  const name = (!isHost && providerMeant(typedName)) || typedName;
  const isProvider = PROVIDERS.includes(name) || SHORT_PROVIDERS.includes(name);
  const ending = [...rest, (isProvider && rest.length === 0 && clipped(last)) || endingMeant(last)].join(".");
  const isElsewhere = !isHost && ONLY_COM.includes(name) && ending !== "com";
  // Another name with another ending is another domain.
  if (isElsewhere && name !== typedName) return undefined;
  const meant = `${name}.${isElsewhere ? "com" : ending}`;
  return meant === domain ? undefined : address.slice(0, at) + meant;
}

const clipped = (ending: string): string | undefined =>
  Object.hasOwn(CLIPPED, ending) ? CLIPPED[ending] : undefined;

const providerMeant = (name: string): string | undefined =>
  NEIGHBOURS.test(name) ? undefined : PROVIDERS.find((each) => isOneSlipFrom(each, name));

const endingMeant = (ending: string): string =>
  ENDINGS.has(ending) ? ending : (USUAL_ENDINGS.find((each) => isOneSlipFrom(each, ending)) ?? ending);

/** One letter wrong, missing or too many, or two in each other's place. */
function isOneSlipFrom(right: string, typed: string): boolean {
  if (right === typed || Math.abs(right.length - typed.length) > 1) return false;
  let i = 0;
  while (right[i] === typed[i]) i++;
  const agreeAfter = (inRight: number, inTyped: number) =>
    right.slice(i + inRight) === typed.slice(i + inTyped);
  const isSwapped = right[i] === typed[i + 1] && right[i + 1] === typed[i] && agreeAfter(2, 2);
  return isSwapped || agreeAfter(1, 1) || agreeAfter(1, 0) || agreeAfter(0, 1);
}
