import { ArrowLeft, Eye } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonAnchor, ButtonLink } from "~/ui/button";
import { useCampaign } from "../campaigns/use-campaign";

type Props = { title: string; day: string; back: { to: string; label: string }; children?: ReactNode };

export function DoorHeading({ title, day, back, children }: Props) {
  const { campaign } = useCampaign();
  return (
    <header className="flex flex-wrap items-center gap-2">
      <h2 className="mr-auto font-bold text-stone-900 text-xl">{title}</h2>
      <ButtonLink to={back.to} icon={ArrowLeft} small>
        {back.label}
      </ButtonLink>
      <ButtonAnchor href={`/preview/${campaign.id}?date=${day}`} target="_blank" icon={Eye} small>
        Preview that day
      </ButtonAnchor>
      {children}
    </header>
  );
}
