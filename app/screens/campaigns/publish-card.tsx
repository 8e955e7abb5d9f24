import { Link } from "@remix-run/react";
import { Play, Rocket } from "lucide-react";
import type { Concern } from "~/domain/builder/attention/concern";
import { troubleIn } from "~/domain/builder/attention/concern";
import type { Setup } from "~/domain/builder/setup.server";
import { PostButton } from "~/ui/button";
import { Card } from "~/ui/card";
import { Notice } from "~/ui/notice";
import { PlanLock } from "../billing/plan-lock";
import { UntranslatedNotice } from "../editor/translation-notice";
import { NoMailNotice } from "../mail/no-mail-notice";
import { Concerns } from "./concerns";
import { PauseButton } from "./pause-button";
import { SetupTiles } from "./setup-tiles";
import { useCampaign } from "./use-campaign";

type Props = {
  setup: Setup;
  lock?: string;
  concerns: Concern[];
  obstacle?: string;
  isUnsigned: boolean;
  campaignTab: string;
  missingFromImprint: string[];
  slowPrizes: string[];
  emptyDoors?: string;
  untranslated: string[];
};

export function PublishCard({
  setup,
  lock,
  concerns,
  obstacle,
  isUnsigned,
  campaignTab,
  missingFromImprint,
  slowPrizes,
  emptyDoors,
  untranslated,
}: Props) {
  const { campaign, canEdit, canMail } = useCampaign();
  const isReady = !lock && Object.values(setup).every((problem) => !problem);
  const pause = <PauseButton form="publishing" obstacle={obstacle} />;
  const trouble = troubleIn(concerns);
  const isClosed = trouble === "closed";
  const { title, text, button } = {
    draft: {
      title: isReady
        ? isUnsigned
          ? "Ready for the client's approval"
          : "Ready to publish"
        : "Not ready to publish yet",
      text: "Visitors cannot see this draft.",
      button: (
        <PostButton form="publishing" intent="publish" icon={Rocket} disabled={!isReady || isUnsigned}>
          Publish
        </PostButton>
      ),
    },
    scheduled: {
      title: "Your campaign is scheduled",
      text: isClosed
        ? `It is set to open on ${campaign.runsFrom}, but as things stand it would let nobody in.`
        : `It opens by itself on ${campaign.runsFrom}.`,
      button: pause,
    },
    active: {
      title: isClosed
        ? "Your campaign is closed to new visitors"
        : `Your campaign is live${trouble ? ", but needs attention" : ""}`,
      text: isClosed
        ? "To them it looks paused. Games in progress can be finished."
        : `Anyone with the link can play until ${campaign.runsTo}.`,
      button: pause,
    },
    paused: {
      title: "Your campaign is paused",
      text: "Visitors are asked to come back later.",
      button: (
        <PostButton form="publishing" intent="resume" icon={Play} disabled={!isReady}>
          Resume
        </PostButton>
      ),
    },
    ended: {
      title: "Your campaign has ended",
      text: "To run it for longer, choose a later end date.",
      button: null,
    },
  }[campaign.status];

  return (
    <Card title={title} description={text} actions={canEdit && button}>
      <Concerns campaignId={campaign.id} concerns={concerns.filter(({ key }) => key !== "empty-doors")} />
      {campaign.status !== "ended" && !isClosed && <PlanLock lock={lock} />}
      <SetupTiles setup={setup} canFix={canEdit} campaignTab={campaignTab} />
      {campaign.status === "draft" && slowPrizes.length > 0 && (
        <Notice tone="warning">
          {slowPrizes.join(" ")} With fewer, prizes are left over, unless you have them drawn.{" "}
          <Link to="../prizes/rehearsal" className="link">
            Rehearse it
          </Link>
        </Notice>
      )}
      {emptyDoors && campaign.status !== "ended" && (
        <Notice tone="warning">
          {emptyDoors}{" "}
          <Link to="../doors" className="link">
            Fill the doors
          </Link>
        </Notice>
      )}
      <UntranslatedNotice languages={untranslated} />
      {missingFromImprint.length > 0 && (
        <Notice tone="warning">
          The imprint is incomplete: it has no {missingFromImprint.join(", ")}.{" "}
          <Link to="../general#imprint" className="link">
            Complete the imprint
          </Link>
        </Notice>
      )}
      {!canMail && <NoMailNotice />}
    </Card>
  );
}
