import { idsOf } from "~/domain/basics/ids-of";
import type { Campaign } from "~db/schema";
import { EXACT_COLORS } from "./exact-colors";
import { BLANK_KIT, BLANK_LOOK, type Kit, only } from "./look";

const KIT_PARTS: Record<keyof Kit, string> = {
  logo: "logo",
  primaryColor: "colours",
  secondaryColor: "colours",
  ...(Object.fromEntries(idsOf(EXACT_COLORS).map((id) => [id, "colours"])) as typeof EXACT_COLORS),
  typeface: "typefaces",
  boldTypeface: "typefaces",
  headingTypeface: "typefaces",
  buttonShape: "shapes",
  cardShape: "shapes",
  layout: "layout",
  visual: "key visual",
  phoneVisual: "key visual",
  focusX: "key visual",
  focusY: "key visual",
  favicon: "favicon",
  seoImage: "share picture",
  css: "custom CSS",
};

type Branded = Pick<Campaign, "brand" | "look" | "social" | "takenKit">;

/**
 * How a campaign differs from the kit. It `takes` what the kit has changed since the campaign took it,
 * but `keeps` a field that was changed in the campaign too. One that never took it takes all that it has.
 */
export function kitChanges({ brand, look, social, takenKit }: Branded, kit: Kit) {
  const own: Kit = { ...look, ...brand, seoImage: social.seoImage };
  const isMissing = (id: keyof Kit): boolean =>
    (id === "logo" || id === "seoImage") && kit[id] === BLANK_KIT[id];
  const changed = idsOf(KIT_PARTS).filter(
    (id) => kit[id] !== own[id] && (takenKit ? kit[id] !== takenKit[id] : !isMissing(id)),
  );
  const takes = changed.filter((id) => !takenKit || own[id] === takenKit[id]);
  return { takes, keeps: changed.filter((id) => !takes.includes(id)) };
}

/** The campaign's columns once it has taken the kit's changes. */
export function withKit(campaign: Branded, kit: Kit): Branded {
  const taken = Object.fromEntries(kitChanges(campaign, kit).takes.map((id) => [id, kit[id]]));
  const all = { ...campaign.look, ...campaign.brand, ...campaign.social, ...taken };
  return {
    brand: only(campaign.brand, all),
    look: only(BLANK_LOOK, all),
    social: only(campaign.social, all),
    takenKit: kit,
  };
}

export const partsOf = (ids: (keyof Kit)[]): string[] => [...new Set(ids.map((id) => KIT_PARTS[id]))];
