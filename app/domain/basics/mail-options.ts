import { Refused } from "./problems";

export const NEEDS_SMTP =
  "This needs mail: add a sender under Account, or have the server's operator set SMTP_URL.";

/** Where no mail can be sent, an option that depends on mail can stay on or be turned off, but not be turned on. */
export function checkMailOptions<Name extends string>(
  canMail: boolean,
  names: Name[],
  before: Record<Name, boolean>,
  after: Record<Name, boolean>,
): void {
  const turnedOn = names.find((name) => after[name] && !before[name]);
  if (turnedOn && !canMail) throw new Refused(NEEDS_SMTP, turnedOn);
}
