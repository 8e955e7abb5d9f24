import { useCampaign } from "~/screens/campaigns/use-campaign";

/** Settings that belong beside these, but are saved on another tab. Each is a tab and a field's id. */
export function Elsewhere({ settings }: { settings: Record<string, string> }) {
  const { campaign } = useCampaign();
  return (
    <p className="flex flex-wrap gap-x-4 gap-y-1 text-sm text-stone-600">
      See also:
      {Object.entries(settings).map(([name, place]) => (
        <a key={name} href={`/campaigns/${campaign.id}/${place}`} className="link">
          {name}
        </a>
      ))}
    </p>
  );
}
