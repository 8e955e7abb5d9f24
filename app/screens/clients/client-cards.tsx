import { Link } from "@remix-run/react";
import { clsx } from "clsx";
import { ChartColumn, Globe, Palette, Pencil, Plus, Trash2, UserPlus } from "lucide-react";
import { counted } from "~/domain/basics/text/counted";
import type { listClients } from "~/domain/campaigns/manage-clients.server";
import { ButtonLink } from "~/ui/button";
import { LongWords } from "~/ui/long-words";
import { Picture } from "~/ui/picture";

type Client = ReturnType<typeof listClients>[number];

const ICON_LINK = { look: "quiet", small: true, preventScrollReset: true } as const;

export function ClientCard({ client, canManage }: { client: Client; canManage: boolean }) {
  const { id, name, logo, domain, claimedDomain, liveCampaigns } = client;
  return (
    <section
      aria-label={name}
      className="flex min-w-0 flex-col rounded-2xl border border-line bg-white shadow-card"
    >
      <div className="flex-1 p-5 sm:p-6">
        <Picture picture={logo} name={name} className="size-16 text-2xl" />
        <h2 className="mt-4 font-bold text-lg text-stone-900">
          <LongWords text={name} />
        </h2>
        <p className="mt-1 flex items-center gap-2 text-stone-600">
          <span
            className={clsx("mx-1 size-2 rounded-full", liveCampaigns ? "bg-emerald-500" : "bg-stone-300")}
          />
          {counted(liveCampaigns, "campaign")} live
        </p>
        {domain && (
          <p className="mt-1 flex items-center gap-2 text-stone-600">
            <Globe aria-hidden size={16} className="shrink-0" />
            <span className="min-w-0">{domain}</span>
          </p>
        )}
        {claimedDomain && (
          <p className="wrap-anywhere mt-3 rounded-lg bg-amber-50 px-3 py-2 text-amber-950 text-sm">
            {claimedDomain} is not in use yet.{" "}
            {canManage && (
              <Link to={`${id}?proof`} preventScrollReset className="link">
                Prove the domain
              </Link>
            )}
          </p>
        )}
        <div className="mt-4 flex flex-wrap gap-2">
          <ButtonLink to={`${id}/brand`} icon={Palette} small aria-label={`Brand kit of ${name}`}>
            Brand kit
          </ButtonLink>
          {canManage && (
            <ButtonLink
              to={`${id}/report`}
              icon={ChartColumn}
              small
              preventScrollReset
              aria-label={`Report for ${name}`}
            >
              Report
            </ButtonLink>
          )}
          {canManage && (
            <ButtonLink
              to={`/account/team/groups/new?then=invite&client=${id}`}
              icon={UserPlus}
              small
              aria-label={`Give access to ${name}`}
            >
              Give access
            </ButtonLink>
          )}
        </div>
      </div>
      <footer className="flex items-center border-line border-t py-2 pr-3 pl-5 sm:pl-6">
        <Link to={`${id}/campaigns`} preventScrollReset className="link mr-auto py-2 text-sm">
          See all campaigns
        </Link>
        {canManage && (
          <>
            <ButtonLink {...ICON_LINK} to={id} icon={Pencil} aria-label={`Edit ${name}`} title="Edit" />
            <ButtonLink
              {...ICON_LINK}
              to={`${id}/remove`}
              icon={Trash2}
              aria-label={`Remove ${name}`}
              title="Remove"
            />
          </>
        )}
      </footer>
    </section>
  );
}

export function NewClientCard() {
  return (
    <Link
      to="new"
      preventScrollReset
      className="flex min-h-56 flex-col items-center justify-center rounded-2xl border-2 border-stone-300 border-dashed p-6 text-center transition-colors only:col-span-full hover:border-accent-500 hover:bg-accent-50"
    >
      <span className="grid size-12 place-items-center rounded-full bg-accent-600 text-white">
        <Plus aria-hidden />
      </span>
      <span className="mt-4 font-bold text-lg text-stone-900">Need another company?</span>
      <span className="mt-1 max-w-xs text-balance text-sm text-stone-600">
        Give each client their own campaigns, logins and domain.
      </span>
    </Link>
  );
}
