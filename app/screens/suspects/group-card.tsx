import type { SerializeFrom } from "@remix-run/node";
import { useLocation } from "@remix-run/react";
import { Ban, Check, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { useCampaign } from "~/screens/campaigns/use-campaign";
import { Badge } from "~/ui/badge";
import { ButtonLink, PostButton } from "~/ui/button";
import { Card } from "~/ui/card";
import { Facts } from "~/ui/facts";
import { Notice } from "~/ui/notice";
import type { loadSuspects } from "./suspects.server";

type Group = SerializeFrom<typeof loadSuspects>["groups"][number];

const BADGES = {
  none: <Badge tone="waiting">Waits for your check</Badge>,
  released: <Badge tone="good">Released</Badge>,
  disqualified: <Badge tone="bad">Disqualified</Badge>,
};

export function GroupCard({ group }: { group: Group }) {
  const { id, title, period, reasons, verdict, wins, unreserved, extraTries, unsettled } = group;
  const { canEdit } = useCampaign();
  const { search } = useLocation();
  const figures = Object.entries({
    "Prizes given": wins.released + wins.redeemed,
    "Of those, redeemed": wins.redeemed,
    "Wins held": wins.held,
    "Wins not reserved": unreserved,
    "Prizes taken back": wins.revoked,
    "Codes used up": group.spentCodes,
    "Games not ranked": verdict === "none" ? extraTries : 0,
  }).flatMap(([name, count]) => (count > 0 ? [[name, count.toLocaleString("en")]] : []));
  return (
    <Card title={title} description={`Group ${id} · ${period}`} actions={BADGES[verdict]}>
      <ul aria-label="Reasons" className="flex flex-wrap gap-2 text-sm text-stone-700">
        {reasons.map((reason) => (
          <li key={reason} className="rounded-lg bg-stone-100 px-2.5 py-1">
            {reason}
          </li>
        ))}
      </ul>
      {figures.length > 0 && (
        <Facts facts={Object.fromEntries(figures)} className="grid-cols-2! sm:grid-cols-4!" />
      )}
      <ButtonLink to={`${id}${search}`} small preventScrollReset>
        See the entries<span className="sr-only"> of group {id}</span>
      </ButtonLink>
      {unsettled > 0 && (
        <Notice>
          Still being applied to {unsettled.toLocaleString("en")} of them. Reload to see how far it is.
        </Notice>
      )}
      {canEdit && (
        <div className="grid gap-5 border-line border-t pt-5 md:auto-cols-fr md:grid-flow-col md:gap-8">
          <Choices {...group} />
        </div>
      )}
    </Card>
  );
}

function Choices({ id, kind, verdict }: Group) {
  const which = <span className="sr-only"> group {id}</span>;
  if (verdict !== "none")
    return (
      <Choice
        text={
          verdict === "released"
            ? "The group waits for your check again. Prizes that have been given stay given."
            : "Gives back places, tickets and prizes, and mails the winners again. It cannot give back a prize that has gone to someone else or has no code left, or a ticket in a draw that has run since."
        }
      >
        <PostButton intent={`none:${id}`} look="secondary" icon={Undo2}>
          Undo{which}
        </PostButton>
      </Choice>
    );
  return (
    <>
      <Choice
        text={`They are real people${kind === "network" ? ", such as guests on one Wi-Fi. Held wins go out, all their games are ranked, and the network has no limits for 24 hours." : ". They stay as they are."}`}
      >
        <PostButton intent={`released:${id}`} look="secondary" icon={Check}>
          Release all{which}
        </PostButton>
      </Choice>
      <Choice text="Their prizes return to the stock, unless redeemed, and they leave the draws and the leaderboard. A code that its winner could see is never given again, and may still work in a shop. So a prize with codes from a file gets back only those of held wins.">
        <PostButton intent={`disqualified:${id}`} look="danger" icon={Ban}>
          Disqualify all{which}
        </PostButton>
      </Choice>
    </>
  );
}

function Choice({ text, children }: { text: string; children: ReactNode }) {
  return (
    <div>
      {children}
      <p className="mt-2 text-sm text-stone-600">{text}</p>
    </div>
  );
}
