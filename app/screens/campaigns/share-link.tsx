import { Download } from "lucide-react";
import { ButtonAnchor } from "~/ui/button";
import { CopyField } from "~/ui/copy-field";
import { Notice } from "~/ui/notice";
import { useCampaign } from "./use-campaign";

export function ShareLink() {
  const { campaign, linksAreLocal } = useCampaign();
  return (
    <>
      <CopyField label="Link" value={campaign.url} />
      <div className="flex flex-wrap items-center gap-5">
        <img
          src={`/campaigns/${campaign.id}/qr/svg`}
          alt="QR code of the link"
          width={132}
          height={132}
          className="rounded-xl border border-line"
        />
        <div className="min-w-40 flex-1">
          <p className="font-semibold text-stone-900">QR code</p>
          <p className="mb-3 text-sm text-stone-600">
            {!linksAreLocal && "The link is yours for good, so it is safe to print. "}SVG stays sharp at any
            size.
          </p>
          <QrDownloads />
        </div>
      </div>
      {campaign.status === "draft" && <Notice>The link starts to work when you publish.</Notice>}
      {linksAreLocal && <LocalLinkNotice />}
    </>
  );
}

export function QrDownloads({ query = "" }: { query?: string }) {
  const qr = `/campaigns/${useCampaign().campaign.id}/qr`;
  return (
    <div className="flex gap-2">
      {["png", "svg"].map((format) => (
        <ButtonAnchor key={format} href={`${qr}/${format}${query}`} download icon={Download} small>
          {format.toUpperCase()}
        </ButtonAnchor>
      ))}
    </div>
  );
}

export function LocalLinkNotice() {
  return (
    <Notice tone="warning">
      Links and QR codes work only on this computer. Set PUBLIC_URL on the server before you share or print
      them.
    </Notice>
  );
}
