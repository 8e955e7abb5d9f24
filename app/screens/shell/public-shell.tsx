import { Link, NavLink, useLocation } from "@remix-run/react";
import { clsx } from "clsx";
import { MenuIcon } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "~/ui/button";
import { MENU_ITEM, Menu } from "~/ui/menu";
import { Wordmark } from "~/ui/wordmark";

const WIDTH = "mx-auto w-full max-w-6xl px-4 sm:px-6";

const PAGES = Object.entries({
  "/why-playfair": "Why Playfair",
  "/inspiration": "Inspiration",
  "/about-us": "About us",
  "/book-a-demo": "Book a demo",
});

const LEGAL = Object.entries({
  "/terms-and-conditions": "Terms and conditions",
  "/privacy-policy": "Privacy policy",
});

/** With `bleeds`, the page's sections reach the window's edges. */
export function PublicShell({ bleeds, children }: { bleeds?: boolean; children: ReactNode }) {
  const { pathname, search } = useLocation();
  // On the login page itself, the query says where a deep link was going.
  const login = pathname === "/login" ? pathname + search : "/login";
  const links = (className: string) =>
    PAGES.map(([to, label]) => (
      <NavLink key={to} to={to} className={className}>
        {label}
      </NavLink>
    ));
  return (
    <>
      <header className={clsx(WIDTH, "flex h-18 shrink-0 items-center justify-between gap-2")}>
        <Wordmark to="/home" />
        <nav aria-label="Main" className="flex items-center gap-1">
          <div className="mr-4 flex max-lg:hidden">
            {links(
              "rounded-lg px-3.5 py-2 font-semibold text-stone-700 hover:text-stone-900 aria-[current=page]:text-accent-700",
            )}
          </div>
          <ButtonLink to={login} small className="max-sm:hidden">
            Log in
          </ButtonLink>
          <ButtonLink to="/register" look="primary" small className="ml-1">
            Get started
          </ButtonLink>
          <Menu
            label="Menu"
            className="lg:hidden"
            summaryClass="grid size-11 place-items-center rounded-lg hover:bg-stone-200/60"
            summary={<MenuIcon aria-hidden />}
          >
            {links(MENU_ITEM)}
            <Link to={login} className={clsx(MENU_ITEM, "sm:hidden")}>
              Log in
            </Link>
          </Menu>
        </nav>
      </header>
      <main className={clsx("flex flex-1 flex-col", !bleeds && [WIDTH, "pt-4 pb-10"])}>{children}</main>
      <footer className="border-line border-t bg-white">
        <div
          className={clsx(WIDTH, "flex flex-wrap items-center justify-between gap-x-10 gap-y-4 pt-9 pb-6")}
        >
          <Wordmark to="/home" />
          <FooterLinks label="Pages" links={PAGES} className="font-semibold text-stone-700" />
        </div>
        <div
          className={clsx(
            WIDTH,
            "flex flex-wrap items-center justify-between gap-x-10 gap-y-2 pb-8 text-sm text-stone-600",
          )}
        >
          <p suppressHydrationWarning>{`© ${new Date().getFullYear()} Playfair`}</p>
          <FooterLinks label="Legal" links={LEGAL} />
        </div>
      </footer>
    </>
  );
}

function FooterLinks({
  label,
  links,
  className,
}: {
  label: string;
  links: [string, string][];
  className?: string;
}) {
  return (
    <nav aria-label={label} className={clsx("flex flex-wrap gap-x-7", className)}>
      {links.map(([to, text]) => (
        <Link key={to} to={to} className="py-1.5 hover:text-accent-700">
          {text}
        </Link>
      ))}
    </nav>
  );
}
