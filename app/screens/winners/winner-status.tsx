import { type AwardState, stateName } from "~/domain/prizes/awards/award-state";
import type { Winner } from "~/domain/prizes/awards/list-winners.server";
import { Badge, type Tone } from "~/ui/badge";
import { Facts } from "~/ui/facts";

const TONES: Record<AwardState, Tone> = {
  unconfirmed: "waiting",
  unapproved: "waiting",
  "to-claim": "waiting",
  ready: "good",
  redeemed: "neutral",
  revoked: "bad",
  expired: "bad",
  lapsed: "neutral",
};

export function WinnerStatus({ winner }: { winner: Winner }) {
  const note = noteOn(winner);
  return (
    <>
      <Badge tone={TONES[winner.state]}>{stateName(winner.state, winner.handover)}</Badge>
      {note && <p className="mt-1 font-normal text-sm text-stone-600">{note}</p>}
    </>
  );
}

function noteOn({ state, claimBy, validUntil, redeemedAt, branch, reason }: Winner): string | null {
  if (state === "to-claim") return `Claim by ${claimBy}`;
  if (state === "ready" || state === "lapsed") return validUntil && `Valid until ${validUntil}`;
  return branch ? `${redeemedAt}, ${branch}` : (redeemedAt ?? reason);
}

export function WinnerFacts({ winner }: { winner: Winner }) {
  return (
    <Facts
      className="rounded-xl bg-stone-50 p-4 max-sm:gap-y-2 sm:grid-cols-2"
      facts={{
        Winner: winner.name,
        Prize: winner.prize,
        ...(winner.code && { Code: <code translate="no">{winner.code}</code> }),
        ...(winner.codePin && { "Code's PIN": <code translate="no">{winner.codePin}</code> }),
        Status: <WinnerStatus winner={winner} />,
      }}
    />
  );
}
