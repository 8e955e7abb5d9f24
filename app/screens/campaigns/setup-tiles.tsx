import { clsx } from "clsx";
import { CircleAlert, CircleCheck } from "lucide-react";
import type { Setup } from "~/domain/builder/setup.server";
import { ButtonLink } from "~/ui/button";
import { useCampaign } from "./use-campaign";

const TILES: Record<keyof Setup, { name: string; tab?: string; done: string }> = {
  campaign: { name: "Campaign", done: "Dates, terms and privacy are set." },
  game: { name: "Game settings", tab: "game-settings", done: "The game can be played." },
  prize: { name: "Prizes", tab: "prizes", done: "The prizes are settled." },
  email: { name: "Emails", tab: "emails", done: "The winner e-mail is written." },
};

const DOORS = { name: "Doors", tab: "doors", done: "Each door can be opened on its day." };

type Props = { setup: Setup; canFix: boolean; campaignTab: string };

export function SetupTiles({ setup, canFix, campaignTab }: Props) {
  const tiles = useCampaign().campaign.hasDoors ? { ...TILES, game: DOORS } : TILES;
  return (
    <ul aria-label="Set-up" className="grid grid-cols-1 gap-3 sm:grid-cols-2">
      {Object.entries(tiles).map(([part, { name, tab, done }]) => {
        const problem = setup[part as keyof Setup];
        const Icon = problem ? CircleAlert : CircleCheck;
        const fixAt = tab ?? campaignTab;
        return (
          <li
            key={part}
            className={clsx(
              "flex gap-3 rounded-xl border p-4",
              problem ? "border-amber-300 bg-amber-50" : "border-line",
            )}
          >
            <Icon
              role="img"
              aria-label={problem ? "Not done" : "Done"}
              className={clsx("shrink-0", problem ? "text-amber-700" : "text-emerald-600")}
            />
            <div className="min-w-0">
              <p className="font-bold text-stone-900">{name}</p>
              <p className="text-sm text-stone-600">{problem ?? done}</p>
              {problem && canFix && (
                <ButtonLink to={`../${fixAt}`} small className="mt-2.5">
                  Fix now
                </ButtonLink>
              )}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
