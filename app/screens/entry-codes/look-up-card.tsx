import type { SerializeFrom } from "@remix-run/node";
import { Badge, type Tone } from "~/ui/badge";
import { Button } from "~/ui/button";
import { Card } from "~/ui/card";
import { Facts } from "~/ui/facts";
import { QueryForm, QuerySearch } from "~/ui/query";
import type { describeEntryCodes } from "./entry-codes.server";

type Props = SerializeFrom<typeof describeEntryCodes>["lookUp"];

const STATES: Record<NonNullable<Props["story"]>["state"], [Tone, string]> = {
  unused: ["good", "Not used yet"],
  used: ["neutral", "Used"],
  withdrawn: ["bad", "Withdrawn"],
  "not-ready": ["waiting", "Its batch is not ready"],
  word: ["good", "The shared code word"],
  unknown: ["bad", "No code of this campaign"],
};

export function LookUpCard({ typed, story, usedAt }: Props) {
  const { batch, lead, isErased, prizes } = story ?? {};
  return (
    <Card
      id="look-up"
      title="Look a code up"
      description="For when someone says that their code does not work."
    >
      <QueryForm label="Look a code up" owns={["code"]} anchor="look-up">
        <QuerySearch label="Entry code" name="code" value={typed} />
        <Button type="submit" small>
          Look up
        </Button>
      </QueryForm>
      <div role="status" className="empty:m-0">
        {story && (
          <div className="wrap-anywhere space-y-4 rounded-xl bg-stone-50 p-4">
            <p className="flex flex-wrap items-center gap-3">
              <code className="font-bold text-lg text-stone-900">{story.code}</code>
              <Badge tone={STATES[story.state][0]}>{STATES[story.state][1]}</Badge>
            </p>
            {batch && (
              <Facts
                className="sm:grid-cols-2 lg:grid-cols-4"
                facts={{
                  Batch: batch.name,
                  ...(usedAt && { "Used on": usedAt }),
                  ...(lead && { "Used by": [lead.name, lead.email].filter(Boolean).join(", ") }),
                  ...(isErased && { "Used by": "A lead that has been erased" }),
                  ...(prizes && { Won: prizes.join(", ") || "Nothing so far" }),
                }}
              />
            )}
          </div>
        )}
      </div>
    </Card>
  );
}
