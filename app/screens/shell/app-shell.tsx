import type { ReactNode } from "react";
import type { Alert } from "~/domain/companies/billing/plan-alerts.server";
import { UnsavedGuard } from "~/ui/unsaved-guard";
import { PlanAlerts } from "../billing/plan-alerts";
import { MainHeader, WizardHeader } from "./headers";

export type ShellMember = {
  membershipId: string;
  name: string;
  email: string;
  picture: string;
  company: string;
  otherCompanies: { id: string; name: string }[];
  hasCampaigns: boolean;
  seesPersonalData: boolean;
  isOperator: boolean;
  isSample: boolean;
  supportEmail: string;
  managesBilling: boolean;
  alerts: Alert[];
};

/** `isInStep` is for a page with the wizard's form. */
type Props = { member: ShellMember; isInStep?: boolean; children: ReactNode };

export function AppShell({ member, isInStep, children }: Props) {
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
        {isInStep ? <WizardHeader member={member} /> : <MainHeader member={member} />}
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
