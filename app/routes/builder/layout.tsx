import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData, useLocation, useParams } from "@remix-run/react";
import { ArrowLeft, Languages, ListChecks, Palette, Rows3, Share2, Type } from "lucide-react";
import { LANGUAGES, offeredLanguages } from "~/domain/basics/languages/languages";
import { isByScore } from "~/domain/basics/offered-prize";
import { statusOf } from "~/domain/campaigns/status";
import { featureLock } from "~/domain/companies/billing/plan-guards.server";
import { currentPrizes } from "~/domain/prizes/catalogue/list-prizes.server";
import { Lockable } from "~/screens/billing/plan-lock";
import { describeSaving } from "~/screens/changes/changes.server";
import { SavingFrame } from "~/screens/changes/saving-notice";
import { requireEdited } from "~/screens/editor/editor.server";
import { PreviewPane } from "~/screens/editor/preview-pane";
import { ButtonLink } from "~/ui/button";
import { NamesLanguage } from "~/ui/long-words";
import { PageHeading, pageTitle } from "~/ui/page-heading";
import { Tabs } from "~/ui/tabs";

export const meta = pageTitle("Editor");

export function loader(args: LoaderFunctionArgs) {
  const { context, actor, campaign } = requireEdited(args);
  return {
    name: campaign.name,
    language: campaign.language,
    lock: featureLock(context, actor, "editor"),
    isLive: statusOf(campaign, context.now()) === "active",
    saving: describeSaving(context, campaign),
    id: campaign.id,
    isWonByScore: currentPrizes(context, campaign.id).some(isByScore),
    version: String(campaign.revisionId),
    languages: offeredLanguages(campaign).map((value) => ({ value, label: LANGUAGES[value] })),
  };
}

const TABS = [
  { to: "texts", label: "Texts", icon: Type },
  { to: "look", label: "Look", icon: Palette },
  { to: "sections", label: "Sections", icon: Rows3 },
  { to: "form", label: "Form", icon: ListChecks },
  { to: "languages", label: "Languages", icon: Languages },
  { to: "share", label: "Share", icon: Share2 },
];

export default function Editor() {
  const { name, language, isLive, id, version, languages, lock, saving, isWonByScore } =
    useLoaderData<typeof loader>();
  const translated = useParams().language;
  // The link for a client changes nothing on the page, so every plan has it.
  const isSharing = useLocation().pathname.endsWith("/share");
  const description =
    isLive && saving.mode === "live"
      ? "This campaign is live: visitors see each change when you save it. A game in progress ends as it began."
      : "The preview shows each change when you save it.";
  return (
    <div data-wide className="space-y-6">
      <NamesLanguage.Provider value={language}>
        <PageHeading eyebrow="Editor" title={name} description={description}>
          <ButtonLink to={`/campaigns/${id}`} icon={ArrowLeft}>
            Back to the campaign
          </ButtonLink>
        </PageHeading>
      </NamesLanguage.Provider>
      <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[38rem_minmax(0,1fr)]">
        <div className="space-y-5">
          <Tabs label="Editor" tabs={TABS.map((tab) => ({ ...tab, to: `/builder/${id}/${tab.to}` }))} />
          <Lockable lock={isSharing ? undefined : lock}>
            {isSharing ? (
              <Outlet />
            ) : (
              <SavingFrame saving={saving}>
                <Outlet />
              </SavingFrame>
            )}
          </Lockable>
        </div>
        <PreviewPane
          action={`/preview/${id}${saving.mode === "pending" ? "/pending" : ""}/screen`}
          version={version}
          isWonByScore={isWonByScore}
          variants={{
            name: "lang",
            label: "Language of the preview",
            options: languages,
            initial: translated,
          }}
        />
      </div>
    </div>
  );
}
