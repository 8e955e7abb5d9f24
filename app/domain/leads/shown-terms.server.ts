// A form on the landing page belongs to no play, so its campaign can change while it is filled in.
import type { Content } from "~/domain/campaigns/content";
import { sha256 } from "~/platform/secrets";

/** Differs whenever a tick would agree to something else. A prize that sells out does not change it. */
export const termsPrint = ({ language, sponsor, policy, leadForm }: Content): string =>
  sha256(
    JSON.stringify([language, sponsor, policy, leadForm.optIns.map(({ id, wording }) => [id, wording])]),
  ).slice(0, 8);

export const withoutConsents = (typed: Record<string, string>): Record<string, string> =>
  Object.fromEntries(
    Object.entries(typed).filter(([name]) => !/^(terms$|marketing$|reminders$|opt-in-)/.test(name)),
  );
