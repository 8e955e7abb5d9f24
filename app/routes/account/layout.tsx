import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import {
  Building2,
  ChartColumn,
  CreditCard,
  KeyRound,
  Palette,
  Send,
  ShieldCheck,
  UserRound,
  UsersRound,
} from "lucide-react";
import { can, type Right } from "~/domain/companies/access/actor";
import { PageHeading } from "~/ui/page-heading";
import { type Tab, Tabs } from "~/ui/tabs";
import { requireLogin } from "~/web/session.server";

const TABS: (Tab & { needs: Right })[] = [
  { to: "/account/general", label: "General", icon: UserRound, needs: "view" },
  { to: "/account/security", label: "Security", icon: ShieldCheck, needs: "view" },
  { to: "/account/plan-billing", label: "Plan & billing", icon: CreditCard, needs: "manage-billing" },
  { to: "/account/team", label: "Team", icon: UsersRound, needs: "view-company" },
  { to: "/account/companies", label: "Companies", icon: Building2, needs: "view-company" },
  { to: "/account/brand", label: "Brand kit", icon: Palette, needs: "view-company" },
  { to: "/account/senders", label: "Senders", icon: Send, needs: "view-company" },
  { to: "/account/analytics", label: "Analytics", icon: ChartColumn, needs: "view-company" },
  { to: "/account/api-keys", label: "API keys", icon: KeyRound, needs: "view" },
];

export function loader(args: LoaderFunctionArgs) {
  const { actor, lacksFactor } = requireLogin(args);
  return { open: TABS.filter(({ needs }) => !lacksFactor && can(actor, needs)).map(({ to }) => to) };
}

export default function AccountLayout() {
  const { open } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeading title="Account" />
      {open.length > 1 && <Tabs label="Account" tabs={TABS.filter(({ to }) => open.includes(to))} />}
      <Outlet />
    </>
  );
}
