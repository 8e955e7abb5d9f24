import { Link } from "@remix-run/react";
import type { Concern } from "~/domain/builder/attention/concern";
import { Notice } from "~/ui/notice";
import { PlanLock } from "../billing/plan-lock";

const TONES = { stopped: "error", note: "warning" } as const;

/** What needs attention in one campaign, each with the way to its remedy. */
export function Concerns({ campaignId, concerns }: { campaignId: string; concerns: Concern[] }) {
  return concerns.map(({ key, level, text, remedy }) =>
    level === "closed" ? (
      <PlanLock key={key} lock={text} />
    ) : (
      <Notice key={key} tone={TONES[level]}>
        {text}{" "}
        {remedy && (
          <Link to={`/campaigns/${campaignId}/${remedy.tab}`} className="link">
            {remedy.label}
          </Link>
        )}
      </Notice>
    ),
  );
}
