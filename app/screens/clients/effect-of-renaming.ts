const NAMED = 3;

/** The published campaigns whose organiser is named after a client or the company. */
export type NamedAfter = { name: string; needsSignOff: boolean }[];

export function effectOfRenaming(campaigns: NamedAfter): string {
  if (campaigns.length === 0)
    return "Published campaigns keep the organiser's name that is in their own imprint.";
  const names = campaigns
    .slice(0, NAMED)
    .map(({ name }) => `"${name}"`)
    .join(", ");
  const more = campaigns.length > NAMED ? ` and ${campaigns.length - NAMED} more` : "";
  const approval = campaigns.some(({ needsSignOff }) => needsSignOff)
    ? " That does not wait for the client's approval, and they then see it as a difference."
    : "";
  return `A new name at once changes the organiser of ${names}${more}, whose imprint has no legal name.${approval}`;
}
