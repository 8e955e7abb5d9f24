import type { ComponentProps } from "react";
import { ButtonLink, SubmitButton } from "~/ui/button";
import { useCampaign } from "../campaigns/use-campaign";

type Props = Pick<
  ComponentProps<typeof SubmitButton>,
  "look" | "icon" | "className" | "aria-label" | "children"
> & {
  /** From the campaign's address on. */
  to: string;
};

/** It saves its form on the way, since without scripts a link would drop what was typed. */
export function GoOn({ to, ...look }: Props) {
  const { campaign, canEdit } = useCampaign();
  if (!canEdit) return <ButtonLink to={`/campaigns/${campaign.id}/${to}`} small {...look} />;
  return <SubmitButton name="go" value={to} look="secondary" small {...look} />;
}
