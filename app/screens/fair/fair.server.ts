import type { Context } from "~/domain/basics/context";
import { fairLinkOf } from "~/domain/campaigns/fair-links.server";
import { qrSvg } from "~/domain/campaigns/qr-code.server";
import { hasLeaderboard } from "~/domain/plays/big-screen.server";
import { needs } from "~/sections/kinds";
import type { Campaign } from "~db/schema";

export async function describeFair(context: Context, campaign: Campaign) {
  const kiosk = fairLinkOf(context, campaign, "kiosk");
  return {
    kiosk,
    kioskQr: kiosk && `data:image/svg+xml,${encodeURIComponent(await qrSvg(kiosk))}`,
    screen: fairLinkOf(context, campaign, "screen"),
    hasLeaderboard: hasLeaderboard(campaign),
    limitsNetworks: campaign.entryRules.networkLimits !== undefined,
    asksWinners: needs(campaign.sections, "winners"),
  };
}
