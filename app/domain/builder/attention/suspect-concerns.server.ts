import type { Context } from "~/domain/basics/context";
import { counted } from "~/domain/basics/text/counted";
import { openSuspects } from "~/domain/plays/fair-play/list-suspects.server";
import { SIGN_NAMES } from "~/domain/plays/fair-play/signs";
import type { Campaign } from "~db/schema";
import type { Concern } from "./concern";

/** The owner gets one mail, however many entries and groups follow, and the next only after a verdict. */
export function suspectConcerns(context: Context, { id, entryRules }: Campaign): Concern[] {
  const groups = openSuspects(context, id);
  if (groups.length === 0) return [];
  const entries = groups.reduce((sum, { size }) => sum + size, 0);
  const signs = new Set(groups.flatMap((group) => group.signs));
  const reasons = [...signs].map((sign) => SIGN_NAMES[sign].toLowerCase()).join(", ");
  const fresh = groups.find(({ isNew }) => isNew);
  const text = [
    `${counted(entries, "suspicious entry waits", "suspicious entries wait")} for your check: ${reasons}.`,
    signs.has("wins") && "Wins past the limit are held until then.",
    !entryRules.networkLimits && !entryRules.isAtEvent && "This campaign has no limits for one network yet.",
  ];
  return [
    {
      key: `suspects:${fresh?.id}`,
      level: "note",
      text: text.filter(Boolean).join(" "),
      remedy: { label: "Check the entries", tab: "entries/suspicious" },
      isMailed: fresh !== undefined,
    },
  ];
}
