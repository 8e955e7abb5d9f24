import { Form } from "@remix-run/react";
import {
  ArrowLeftRight,
  ChevronDown,
  LogOut,
  ScrollText,
  ServerCog,
  UserRound,
  UserSearch,
} from "lucide-react";
import type { ReactNode } from "react";
import { MENU_ITEM, Menu } from "~/ui/menu";
import { Avatar } from "~/ui/picture";
import type { ShellMember } from "./app-shell";
import { HeaderLink } from "./header-link";

/** `children` are the places that the header leaves out on this page. */
type Props = { member: ShellMember; savesStep?: boolean; className: string; children?: ReactNode };

export function UserMenu({ member, savesStep, className, children }: Props) {
  return (
    <Menu
      label={`${member.name}: user menu`}
      className={className}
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
      {children && <div className="mb-1.5 border-line border-b pb-1.5">{children}</div>}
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
