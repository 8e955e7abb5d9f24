import { useParams } from "@remix-run/react";
import { clsx } from "clsx";
import { ArrowLeft, LayoutList, LifeBuoy, Search } from "lucide-react";
import { EnterButton } from "~/ui/button";
import { MENU_ITEM } from "~/ui/menu";
import { LogoAndName, WORDMARK } from "~/ui/wordmark";
import type { ShellMember } from "./app-shell";
import { HeaderLink } from "./header-link";
import { UserMenu } from "./user-menu";

const ROW = "mx-auto max-w-6xl items-center px-4 py-2.5 sm:px-6";
const NAV_LINK =
  "flex min-h-10 items-center gap-2 rounded-lg px-3 font-semibold text-stone-600 hover:text-stone-900 aria-[current=page]:bg-stone-100 aria-[current=page]:text-stone-900";

/** Find waits in the user's menu until there is a campaign to find. */
export function MainHeader({ member }: { member: ShellMember }) {
  const { campaignId } = useParams();
  return (
    <div
      className={clsx(
        ROW,
        "flex flex-wrap justify-between gap-x-8 gap-y-1 group-has-data-wide/page:max-w-384",
      )}
    >
      <HeaderLink to="/dashboard" className={WORDMARK}>
        <LogoAndName />
      </HeaderLink>
      <nav aria-label="Main" className="flex flex-1 gap-1 max-sm:order-last max-sm:basis-full">
        <HeaderLink to="/dashboard" className={NAV_LINK}>
          Dashboard
        </HeaderLink>
        <HeaderLink to="/campaigns" className={NAV_LINK}>
          Campaigns
        </HeaderLink>
        <a href={`mailto:${member.supportEmail}`} data-stays className={`${NAV_LINK} ml-auto`}>
          <LifeBuoy aria-hidden size={17} className="max-sm:hidden" />
          Support
        </a>
      </nav>
      {member.hasCampaigns && (
        <HeaderLink
          to={campaignId ? `/search?campaign=${campaignId}` : "/search"}
          className={`${NAV_LINK} -mr-7 ml-auto sm:-mr-1 sm:-ml-7`}
        >
          <Search aria-hidden size={17} />
          <span className="max-md:sr-only">Find</span>
        </HeaderLink>
      )}
      <UserMenu member={member} className="sm:-ml-6">
        {!member.hasCampaigns && <FindItem />}
      </UserMenu>
    </div>
  );
}

/** The wizard is one task with its own steps, so it shows one way out, and the others in the user's menu. */
export function WizardHeader({ member }: { member: ShellMember }) {
  return (
    <div className={clsx(ROW, "flex justify-between sm:grid sm:grid-cols-[1fr_auto_1fr]")}>
      <EnterButton form="step" />
      <nav aria-label="Main" className="-ml-3">
        <HeaderLink savesStep to="/dashboard" className={`${NAV_LINK} w-fit`}>
          <ArrowLeft aria-hidden size={17} />
          Dashboard
        </HeaderLink>
      </nav>
      <p className={`${WORDMARK} max-sm:hidden`}>
        <LogoAndName />
      </p>
      <UserMenu member={member} savesStep className="justify-self-end">
        <HeaderLink savesStep to="/campaigns" className={MENU_ITEM}>
          <LayoutList aria-hidden size={17} />
          Campaigns
        </HeaderLink>
        <FindItem savesStep />
        <a href={`mailto:${member.supportEmail}`} data-stays className={MENU_ITEM}>
          <LifeBuoy aria-hidden size={17} />
          Support
        </a>
      </UserMenu>
    </div>
  );
}

function FindItem({ savesStep }: { savesStep?: boolean }) {
  return (
    <HeaderLink savesStep={savesStep} to="/search" className={MENU_ITEM}>
      <Search aria-hidden size={17} />
      Find
    </HeaderLink>
  );
}
