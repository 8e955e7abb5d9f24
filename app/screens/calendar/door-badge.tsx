import type { DoorDescription } from "~/domain/builder/calendar/describe-doors.server";
import { Badge } from "~/ui/badge";
import { useCampaign } from "../campaigns/use-campaign";

export function DoorBadge({ state, isEmpty }: Pick<DoorDescription, "state" | "isEmpty">) {
  const { status } = useCampaign().campaign;
  if (status === "ended" || state === "missed") return <Badge>Closed</Badge>;
  if (isEmpty) return <Badge tone="waiting">Empty</Badge>;
  if (status !== "active" || state === "locked") return <Badge>Ready</Badge>;
  return <Badge tone="good">{state === "today" ? "Today" : "Open"}</Badge>;
}
