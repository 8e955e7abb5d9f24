import { Form, useParams } from "@remix-run/react";
import {
  ArrowLeftRight,
  ChevronDown,
  LifeBuoy,
  LogOut,
  ScrollText,
  Search,
  ServerCog,
  UserRound,
  UserSearch,
} from "lucide-react";
import type { ReactNode } from "react";
import type { Alert } from "~/domain/companies/billing/plan-alerts.server";
import { MENU_ITEM, Menu } from "~/ui/menu";
import { Avatar } from "~/ui/picture";
import { UnsavedGuard } from "~/ui/unsaved-guard";
import { LogoAndName, WORDMARK } from "~/ui/wordmark";
import { PlanAlerts } from "../billing/plan-alerts";
import { HeaderLink } from "./header-link";

export type ShellMember = {
  membershipId: string;
  name: string;
  email: string;
  picture: string;
  company: string;
  otherCompanies: { id: string; name: string }[];
  seesPersonalData: boolean;
  isOperator: boolean;
  isSample: boolean;
  supportEmail: string;
  managesBilling: boolean;
  alerts: Alert[];
};

const NAV_LINK =
  "flex min-h-10 items-center gap-2 rounded-lg px-3 font-semibold text-stone-600 hover:text-stone-900 aria-[current=page]:bg-stone-100 aria-[current=page]:text-stone-900";

/** `savesStep` is for a page with the wizard's form. */
type Props = { member: ShellMember; savesStep?: boolean; children: ReactNode };

export function AppShell({ member, savesStep = false, children }: Props) {
  const { campaignId } = useParams();
  return (
    <>
      <a
        href="#main"
        className="sr-only z-50 rounded-lg bg-white font-semibold focus:not-sr-only focus:absolute focus:m-2 focus:p-3"
      >
        Skip to the content
      </a>
      <header className="border-line border-b bg-white">
        {member.isSample && (
          <p className="bg-accent-100 px-4 py-1.5 text-center font-medium text-sm text-stone-800">
            Sample data: the businesses and people in this account are made up.
          </p>
        )}
        <div className="mx-auto flex max-w-6xl group-has-data-wide/page:max-w-384 flex-wrap items-center justify-between gap-x-8 gap-y-1 px-4 py-2.5 sm:px-6">
          {/* Enter presses a form's first button, and that must mean Continue. */}
          {savesStep && <button type="submit" form="step" tabIndex={-1} aria-hidden className="sr-only" />}
          <HeaderLink savesStep={savesStep} to="/dashboard" className={WORDMARK}>
            <LogoAndName />
          </HeaderLink>
          <nav aria-label="Main" className="flex flex-1 gap-1 max-sm:order-last max-sm:basis-full">
            <HeaderLink savesStep={savesStep} to="/dashboard" className={NAV_LINK}>
              Dashboard
            </HeaderLink>
            <HeaderLink savesStep={savesStep} to="/campaigns" className={NAV_LINK}>
              Campaigns
            </HeaderLink>
            <a href={`mailto:${member.supportEmail}`} data-stays className={`${NAV_LINK} ml-auto`}>
              <LifeBuoy aria-hidden size={17} className="max-sm:hidden" />
              Support
            </a>
          </nav>
          <HeaderLink
            savesStep={savesStep}
            to={campaignId ? `/search?campaign=${campaignId}` : "/search"}
            className={`${NAV_LINK} -mr-7 ml-auto sm:-mr-1 sm:-ml-7`}
          >
            <Search aria-hidden size={17} />
            <span className="max-md:sr-only">Find</span>
          </HeaderLink>
          <UserMenu member={member} savesStep={savesStep} />
        </div>
      </header>
      <main
        id="main"
        data-drawn-for={member.membershipId}
        className="mx-auto flex w-full max-w-6xl flex-1 flex-col gap-6 px-4 py-6 group-has-data-wide/page:max-w-384 sm:px-6 sm:py-9"
      >
        <PlanAlerts alerts={member.alerts} />
        {children}
      </main>
      <UnsavedGuard />
    </>
  );
}

function UserMenu({ member, savesStep }: { member: ShellMember; savesStep: boolean }) {
  return (
    <Menu
      label={`${member.name}: user menu`}
      className="sm:-ml-6"
      summaryClass="flex items-center gap-2 rounded-xl p-1 hover:bg-stone-100"
      summary={
        <>
          <Avatar picture={member.picture} name={member.name} className="size-9 text-sm" />
          <span className="max-w-40 leading-tight *:block *:truncate max-md:hidden">
            <span className="font-semibold">{member.name}</span>
            {member.otherCompanies.length > 0 && (
              <span className="text-sm text-stone-600">{member.company}</span>
            )}
          </span>
          <ChevronDown aria-hidden size={16} className="text-stone-500" />
        </>
      }
    >
      <div className="mb-1.5 border-line border-b px-3 pt-2 pb-3">
        <p className="truncate font-semibold text-stone-900">{member.company}</p>
        <p className="truncate text-sm text-stone-600">{member.email}</p>
      </div>
      {member.otherCompanies.length > 0 && (
        <Form
          method="post"
          action="/account/switch"
          reloadDocument
          className="mb-1.5 max-h-56 overflow-y-auto border-line border-b pb-1.5"
        >
          {member.otherCompanies.map(({ id, name }) => (
            <button key={id} type="submit" name="companyId" value={id} className={MENU_ITEM}>
              <ArrowLeftRight aria-hidden size={17} className="shrink-0" />
              <span className="truncate">Switch to {name}</span>
            </button>
          ))}
        </Form>
      )}
      <HeaderLink savesStep={savesStep} to="/account/general" className={MENU_ITEM}>
        <UserRound aria-hidden size={17} />
        Account
      </HeaderLink>
      {member.seesPersonalData && (
        <HeaderLink savesStep={savesStep} to="/people" className={MENU_ITEM}>
          <UserSearch aria-hidden size={17} />
          Find a person
        </HeaderLink>
      )}
      <HeaderLink savesStep={savesStep} to="/audit-log" className={MENU_ITEM}>
        <ScrollText aria-hidden size={17} />
        Audit log
      </HeaderLink>
      {member.isOperator && (
        <HeaderLink savesStep={savesStep} to="/admin" className={MENU_ITEM}>
          <ServerCog aria-hidden size={17} />
          Server
        </HeaderLink>
      )}
      <Form method="post" action="/logout" reloadDocument>
        <button type="submit" className={MENU_ITEM}>
          <LogOut aria-hidden size={17} />
          Log out
        </button>
      </Form>
    </Menu>
  );
}
