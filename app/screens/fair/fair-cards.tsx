import type { SerializeFrom } from "@remix-run/node";
import { Link } from "@remix-run/react";
import { ArrowLeft, ExternalLink, Link2 } from "lucide-react";
import type { ReactNode } from "react";
import { LocalLinkNotice } from "~/screens/campaigns/share-link";
import { useCampaign } from "~/screens/campaigns/use-campaign";
import { ButtonAnchor, ButtonLink, PostButton } from "~/ui/button";
import { Section } from "~/ui/card";
import { CopyField } from "~/ui/copy-field";
import { Notice } from "~/ui/notice";
import type { describeFair } from "./fair.server";

export function FairCards({
  kiosk,
  kioskQr,
  screen,
  hasLeaderboard,
  asksWinners,
  limitsNetworks,
}: SerializeFrom<typeof describeFair>) {
  const { campaign, linksAreLocal } = useCampaign();
  return (
    <>
      <div>
        <ButtonLink to={`/campaigns/${campaign.id}/publishing`} icon={ArrowLeft} small>
          Back to publishing
        </ButtonLink>
      </div>
      {campaign.status === "draft" && <Notice>The links start to work when you publish.</Notice>}
      {linksAreLocal && <LocalLinkNotice />}
      <Section title="Kiosk" description="The game on a tablet that everyone at your stand shares.">
        <ul className="list-disc space-y-1 pl-5 text-stone-700">
          <li>
            It returns to the start after a result or a pause, and the last person's pages stop working.
          </li>
          <li>A winner scans a QR code to take the prize along.</li>
          <li>Each player counts as a new visitor, and limits by network or country do not apply.</li>
        </ul>
        <FairLink link="kiosk" name="kiosk link" url={kiosk}>
          <div className="flex flex-wrap items-center gap-5">
            <img
              src={kioskQr ?? undefined}
              alt="QR code of the kiosk link"
              width={132}
              height={132}
              className="rounded-xl border border-line"
            />
            <p className="min-w-40 flex-1 text-sm text-stone-600">
              Scan it with each tablet. Keep this link to your team: whoever has it can enter past those
              limits.
            </p>
          </div>
        </FairLink>
      </Section>
      <Section title="Big screen" description="For a TV or a projector. It keeps itself up to date.">
        <p className="text-stone-700">
          It shows {hasLeaderboard && "the leaderboard or "}the latest wins, beside the campaign's QR code.{" "}
          {asksWinners
            ? "A win has a name only if its winner has agreed to be listed."
            : "Wins have no names. To ask winners for theirs, add the section of winners to the page."}
        </p>
        {limitsNetworks && (
          <Notice tone="warning">
            Guests who scan it on the venue’s Wi-Fi are one network, whose wins and ranked games are limited.{" "}
            <Link to={`/campaigns/${campaign.id}/entries`} className="link">
              Choose “At an event” under Fair play
            </Link>
          </Notice>
        )}
        <FairLink
          link="screen"
          name="big-screen link"
          url={screen}
          label={hasLeaderboard ? "Leaderboard" : "Latest wins"}
        >
          {hasLeaderboard && <CopyField label="Latest wins" value={`${screen}?show=wins`} />}
        </FairLink>
      </Section>
    </>
  );
}

type LinkProps = { link: string; name: string; label?: string; url: string | null; children: ReactNode };

function FairLink({ link, name, label = "Link", url, children }: LinkProps) {
  if (!url)
    return (
      <PostButton intent={`open:${link}`} icon={Link2}>
        Create {name}
      </PostButton>
    );
  return (
    <>
      <CopyField label={label} value={url} />
      {children}
      <div className="flex flex-wrap gap-3">
        <ButtonAnchor href={url} target="_blank" icon={ExternalLink}>
          Open<span className="sr-only"> {name}</span>
        </ButtonAnchor>
        <PostButton intent={`revoke:${link}`} look="secondary">
          Revoke {name}
        </PostButton>
      </div>
    </>
  );
}
