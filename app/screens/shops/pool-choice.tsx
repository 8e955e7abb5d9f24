import type { SerializeFrom } from "@remix-run/node";
import { Link, useRevalidator } from "@remix-run/react";
import { RefreshCw, Store } from "lucide-react";
import { useEffect } from "react";
import { counted } from "~/domain/basics/text/counted";
import type { describePool } from "~/domain/integrations/shops/choose-shop.server";
import { useCampaign } from "~/screens/campaigns/use-campaign";
import { Badge } from "~/ui/badge";
import { ButtonLink, PostButton } from "~/ui/button";
import { Facts } from "~/ui/facts";
import { Notice } from "~/ui/notice";

const REFRESH_MS = 2000;

type Described = SerializeFrom<ReturnType<typeof describePool>>;

/** Stands above the upload, for a prize that has no shop yet. */
export function ShopOffer({ shops, free }: Described) {
  const { campaign } = useCampaign();
  if (shops.length === 0)
    return (
      <p className="text-sm text-stone-600">
        Bring a file, or{" "}
        <Link to={`/campaigns/${campaign.id}/integrations/new?category=shop`} className="link">
          connect a shop
        </Link>{" "}
        that makes the codes for you.
      </p>
    );
  return (
    <section aria-label="From a shop" className="space-y-3 border-line border-b pb-5">
      {shops.map(({ id, name, address }) => (
        <div key={id} className="flex flex-wrap items-center gap-3 rounded-xl bg-stone-50 p-3">
          <ShopName name={name} address={address} />
          <PostButton intent={`shop ${id}`} small>
            Take codes from here<span className="sr-only"> ({name})</span>
          </PostButton>
        </div>
      ))}
      <p className="text-sm text-stone-600">
        The shop makes single-use codes for the prize's value, and winners get a button to it.
        {free > 0 &&
          " Codes that came from a file can still be won, and those of a former shop are replaced."}
      </p>
    </section>
  );
}

function ShopName({ name, address }: { name: string; address?: string }) {
  return (
    <div className="flex min-w-0 flex-1 basis-52 items-center gap-3">
      <span className="grid size-11 shrink-0 place-items-center rounded-xl bg-emerald-100 text-emerald-800">
        <Store aria-hidden size={21} />
      </span>
      <div className="min-w-0">
        <p className="font-bold text-stone-900">{name}</p>
        <p className="wrap-anywhere text-sm text-stone-600">{address}</p>
      </div>
    </div>
  );
}

export function PoolStanding({
  shops,
  free,
  pool,
  value,
}: Described & { pool: NonNullable<Described["pool"]>; value: string }) {
  const { campaign } = useCampaign();
  const { integrationId, name, problem, isFilling, isRunning } = pool;
  const isMaking = isFilling && !problem;
  const { revalidate } = useRevalidator();
  useEffect(() => {
    const timer = isMaking ? setInterval(revalidate, REFRESH_MS) : undefined;
    return () => clearInterval(timer);
  }, [isMaking, revalidate]);
  return (
    <>
      <div className="flex flex-wrap items-center gap-3">
        <ShopName name={name} address={shops.find(({ id }) => id === integrationId)?.address} />
        <Badge tone={problem ? "bad" : isFilling ? "waiting" : "good"}>
          {problem ? "Held up" : isFilling ? "Making codes" : "Filled"}
        </Badge>
      </div>
      {problem && (
        <Notice tone="error">
          {problem}{" "}
          {!isRunning && (
            <Link to={`/campaigns/${campaign.id}/integrations`} className="link">
              Open the integrations
            </Link>
          )}
        </Notice>
      )}
      <Facts
        facts={{ "Ready to be won": counted(free, "code"), "Each is good once for": value || "No value" }}
      />
      <p className="text-sm text-stone-600">
        More are made before these run out. If you change the prize's value, new codes replace them, and
        winners keep theirs. Nobody wins it on the spot while none is ready. If you stop, these can still be
        won.
      </p>
      <div className="flex flex-wrap justify-end gap-3 pt-1">
        <PostButton intent="leave-shop" look="secondary">
          Stop taking codes
        </PostButton>
        {problem && isRunning && (
          <PostButton intent={`shop ${integrationId}`} icon={RefreshCw}>
            Try now
          </PostButton>
        )}
        {isMaking && (
          <ButtonLink to="." replace preventScrollReset icon={RefreshCw}>
            Refresh
          </ButtonLink>
        )}
        <ButtonLink to=".." preventScrollReset look={problem ? "secondary" : "primary"}>
          Done
        </ButtonLink>
      </div>
    </>
  );
}
