import type { SerializeFrom } from "@remix-run/node";
import { ExternalLink, FileJson, FileText } from "lucide-react";
import { counted } from "~/domain/basics/text/counted";
import type { listDraws } from "~/domain/prizes/draws/list-draws.server";
import { useCampaign } from "~/screens/campaigns/use-campaign";
import { Badge, type Tone } from "~/ui/badge";
import { ButtonAnchor } from "~/ui/button";
import { Card } from "~/ui/card";
import { Picture } from "~/ui/picture";
import type { DrawNouns } from "./draw-nouns";
import { PasteRound } from "./paste-round";

type Draw = SerializeFrom<typeof listDraws>[number];

const STATES: Record<Draw["state"], [string, Tone]> = {
  scheduled: ["Scheduled", "waiting"],
  due: ["Due", "waiting"],
  drawn: ["Drawn", "good"],
  cancelled: ["Cancelled", "neutral"],
};

const METHODS = { draw: "Prize draw", scores: "Best scores", leftovers: "Draw of what is left" };

export function DrawsCard({ draws, nouns }: { draws: Draw[]; nouns: DrawNouns }) {
  const isDraft = useCampaign().campaign.status === "draft";
  const description =
    draws.length > 0
      ? "Each runs once, by itself, and anyone can check it. Post the hash before the date to show that the seed was fixed."
      : isDraft
        ? `${nouns.title} are scheduled, and get their public pages, when the campaign is published.`
        : "No prize of this campaign has a draw date.";
  return (
    <Card id="draws" title={nouns.title} description={description} flush>
      {draws.length > 0 && (
        <ul>
          {draws.map((draw) => (
            <DrawRow key={draw.id} draw={draw} />
          ))}
        </ul>
      )}
    </Card>
  );
}

function DrawRow({ draw }: { draw: Draw }) {
  const [state, tone] = STATES[draw.state];
  const { frozen } = draw;
  return (
    <li className="flex flex-wrap items-start gap-x-4 gap-y-3 border-line border-t px-5 py-4 sm:px-6">
      <Picture picture={draw.image} className="size-11 max-sm:hidden" />
      <div className="min-w-0 flex-1 basis-72 space-y-1">
        <p className="flex flex-wrap items-center gap-x-3 gap-y-1 font-semibold text-stone-900">
          {draw.quantity && `${draw.quantity.toLocaleString("en")} × `}
          {draw.prize}
          <Badge tone={tone}>{draw.method === "scores" && draw.state === "drawn" ? "Decided" : state}</Badge>
        </p>
        <p className="text-sm text-stone-700">
          {[METHODS[draw.method], draw.date, ...progressOf(draw)].join(" · ")}
        </p>
        <p className="text-sm text-stone-600">
          Seed's hash <code className="select-all break-all text-xs">{draw.seedHash}</code>
        </p>
        {frozen && (
          <p className="text-sm text-stone-600">
            Frozen list's hash <code className="select-all break-all text-xs">{frozen.listHash}</code>
          </p>
        )}
        {draw.state === "due" && frozen?.isLate && (
          <PasteRound
            action={draw.method === "scores" ? "Check and rank" : "Check and draw"}
            drawId={draw.id}
            round={frozen.round}
            url={frozen.roundUrl}
          />
        )}
      </div>
      <div className="flex flex-wrap gap-2">
        <ButtonAnchor href={draw.url} target="_blank" small icon={ExternalLink}>
          Public page
        </ButtonAnchor>
        {draw.counts && (
          <>
            <ButtonAnchor href={`${draw.url}/record.json`} small icon={FileJson}>
              Record
            </ButtonAnchor>
            <ButtonAnchor href={`${draw.url}/certificate.pdf`} small icon={FileText}>
              Certificate
            </ButtonAnchor>
          </>
        )}
      </div>
    </li>
  );
}

function progressOf({ method, state, counts, frozen, roundTime }: Draw): string[] {
  const byScore = method === "scores";
  if (state === "due" && frozen?.isLate)
    return ["It waits for the beacon, which this server has not been able to reach"];
  if (state === "due" && frozen && !frozen.signature)
    return [
      `The list is frozen. Post its hash before the beacon's round of ${roundTime}, which ${byScore ? "settles ties" : "draws it"}`,
    ];
  if (state === "due") return [`It runs in a moment, unless nobody has a ${byScore ? "score" : "ticket"}`];
  if (!counts) return [];
  return [
    byScore ? counted(counts.tickets, "entry", "entries") : counted(counts.tickets, "ticket"),
    counted(counts.alternates, "alternate"),
    ...(counts.excluded > 0 ? [`${counts.excluded.toLocaleString("en")} excluded`] : []),
    ...(counts.vacant > 0 ? [`${counted(counts.vacant, "prize")} not given out`] : []),
  ];
}
