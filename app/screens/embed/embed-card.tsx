import { useFormMetadata } from "@conform-to/react";
import { ExternalLink } from "lucide-react";
import { type Embeddable, iframeSnippet, scriptSnippet } from "~/domain/campaigns/embed/snippets";
import { ButtonAnchor, SubmitButton } from "~/ui/button";
import { Card } from "~/ui/card";
import { TextArea } from "~/ui/fields";
import { Fold } from "~/ui/fold";
import { PlanLock } from "../billing/plan-lock";
import { TypeField } from "../campaigns/campaign-fields";
import { Editable } from "../campaigns/editable";
import { useCampaign } from "../campaigns/use-campaign";
import { Snippet } from "./snippet";
import { ReachFields, TriggerFields, useTypedTrigger } from "./trigger-fields";

type Props = { typeName: string; origin: string; embedded: Embeddable; lock?: string };

export function EmbedCard({ typeName, origin, embedded, lock }: Props) {
  const { campaign } = useCampaign();
  const { trigger } = useTypedTrigger();
  if (lock) {
    return (
      <Card
        id="embed"
        title="Embed"
        description="Show the game on your own site, as a pop-up or as part of a page."
      >
        <Editable>
          <TypeField />
          <SubmitButton look="secondary">Save type</SubmitButton>
        </Editable>
        <PlanLock lock={lock} />
      </Card>
    );
  }
  return (
    <div id="embed">
      <Card
        title="Embed"
        description={`Show the game on your own site. This campaign's type is ${typeName}.`}
        actions={
          trigger && (
            <ButtonAnchor
              href={`/preview/${campaign.id}/site?${new URLSearchParams({ tab: "", ...trigger })}`}
              target="_blank"
              icon={ExternalLink}
              small
            >
              Try it on a sample site
            </ButtonAnchor>
          )
        }
      >
        <TriggerFields>
          <MoreSettings />
        </TriggerFields>
        {trigger && (
          <Snippet
            label="Script tag"
            hint="Paste it anywhere in your page, or into a tag manager. It shows nothing while the campaign is not live."
            code={scriptSnippet(origin, embedded, trigger)}
          />
        )}
        <Snippet
          label="Plain iframe"
          hint="Or make the game a fixed part of one page."
          code={iframeSnippet(origin, embedded)}
        />
      </Card>
    </div>
  );
}

function MoreSettings() {
  const { hasReach } = useTypedTrigger();
  const { initialValue, allErrors } = useFormMetadata<Record<string, string>>();
  return (
    <Fold
      title="Type, allowed sites, pages, devices and a tab"
      open={hasReach || Boolean(initialValue?.allowedSites || allErrors.allowedSites || allErrors.type)}
    >
      <Editable>
        <TypeField />
        <SubmitButton look="secondary">Save type</SubmitButton>
      </Editable>
      <div className="border-line border-y py-5">
        <Editable>
          <TextArea
            name="allowedSites"
            label="Allowed sites"
            hint="One on each line, up to 20. example.com and www.example.com are two sites. Leave it empty to allow all."
            optional
          />
          <SubmitButton look="secondary">Save sites</SubmitButton>
        </Editable>
      </div>
      <ReachFields />
    </Fold>
  );
}
