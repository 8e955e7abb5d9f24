import { counted } from "~/domain/basics/text/counted";

/** Several people can count as one player, so leads can outnumber players. */
export function conversionNote({ leads, players }: { leads: number; players: number }): string {
  return leads > players
    ? `${counted(leads, "lead")}, but ${players === 0 ? "no player" : `only ${counted(players, "player")}`} counted`
    : `${counted(leads, "lead")} from ${counted(players, "player")}`;
}

/** What each figure means, as the screens say it. docs/analytics.md has the details. */
export const EXPLANATIONS = {
  engagement:
    "A session ends after 30 minutes without a visit or a move, and lasts from its first to its last. A new user has not been seen in this campaign before. A player has pressed Start.",
  devices: "Visitors by the kind of device that their browser names.",
  conversions:
    "Leads divided by players, or by leads if there are more of those. A player is a visitor who pressed Start. People with the same kind of browser on one network, as at a fair, count as one player.",
  countries: "Visitors by the country of their network address. A VPN shows its own country.",
  visitors:
    "Each kind of browser on each network counts once for each campaign, however often it comes back. No cookie is used, so a phone that changes networks counts again, and people with the same kind of browser on one network count as one. Bots and your team's previews are left out.",
  leads: "Entries with an e-mail address, on the day they were made.",
  game: "From the games that were played to their end in this period.",
  funnel:
    "Each step as a share of all the visits that Playfair counted. Consents, wins and redemptions are those of this period's leads, as they stand now. Where the form comes before the game, leads can outnumber finishes.",
  revenue:
    "The totals of paid orders with a prize's code, with tax and shipping, on the day of the order. Refunds come off that day, and an order that was refunded in full is not counted. For each lead, revenue is divided by the period's leads, leaving out campaigns that have no shop or orders, or sell in another currency. An order's source is that of its winner.",
  sources:
    "Where each session began: a QR code, the link's utm_source, an embed, or the site or app that linked here. Direct is all the rest, such as a typed link or most mail programs.",
};

/** For the tiles whose figures are Google's, where that is the source. */
export const GOOGLE_EXPLANATIONS = {
  ...EXPLANATIONS,
  engagement:
    "Sessions, their length and new users, as Google Analytics counts them among visitors who agreed to its tag. The share who play is counted by Playfair, among all visitors.",
  devices: "Visitors who agreed to Google's tag, by the kind of device that Google names.",
  countries: "Visitors who agreed to Google's tag, by the country in which Google places them.",
  visitors:
    "Users as Google Analytics counts them, by its cookie, once for each campaign. Visitors who refuse or block its tag are missing, and the latest figures can take a day or two.",
};
