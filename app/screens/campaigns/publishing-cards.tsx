import type { SerializeFrom } from "@remix-run/node";
import { EmbedCard } from "~/screens/embed/embed-card";
import { ButtonLink, EnterButton, SubmitButton } from "~/ui/button";
import { Card } from "~/ui/card";
import { Form } from "~/ui/form";
import { PhoneFrame } from "~/ui/frames";
import { PeriodFields } from "./campaign-fields";
import { Editable } from "./editable";
import { PublishCard } from "./publish-card";
import type { describePublishing } from "./publishing.server";
import { ShareLink } from "./share-link";
import { useCampaign } from "./use-campaign";

export function PublishingCards({
  fields,
  zones,
  embed,
  readiness,
}: SerializeFrom<typeof describePublishing>) {
  const { campaign, canEdit } = useCampaign();
  return (
    <div className="grid grid-cols-1 items-start gap-8 lg:grid-cols-[minmax(0,1fr)_19rem]">
      <div className="flex flex-col gap-6">
        {/* Publish and Pause send the form below too. */}
        {canEdit && <EnterButton form="publishing" />}
        <PublishCard {...readiness} />
        <Form
          id="publishing"
          defaultValue={fields}
          keepsScroll
          savesNothing={!canEdit}
          className="flex flex-col gap-6"
        >
          <Card
            id="link"
            title="Get link"
            actions={
              <>
                <ButtonLink to="links" small>
                  {canEdit && campaign.status === "draft" ? "Change or add links" : "More links"}
                </ButtonLink>
                {canEdit && (
                  <ButtonLink to="trade-fair" small>
                    Kiosk and big screen
                  </ButtonLink>
                )}
              </>
            }
          >
            <ShareLink />
          </Card>
          <div id="dates">
            <Card title="Dates">
              <Editable>
                <PeriodFields zones={zones} />
                <SubmitButton>Save changes</SubmitButton>
              </Editable>
            </Card>
          </div>
          <EmbedCard {...embed} />
        </Form>
      </div>
      <section aria-label="Preview" className="text-center lg:sticky lg:top-6">
        <PhoneFrame src={`/preview/${campaign.id}`} title="Preview of the campaign" />
        <p className="mt-4 text-sm text-stone-600">
          Play it here as often as you like. A preview takes no prize and leaves no lead.
        </p>
      </section>
    </div>
  );
}
