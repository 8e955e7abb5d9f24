import { Links, Meta, Scripts, ScrollRestoration, useRouteLoaderData } from "@remix-run/react";
import { createContext, type ReactNode, useContext, useEffect } from "react";
import type { loader } from "~/root";
import styles from "~/ui/styles.css?url";

/** Set on the server only. Browsers hide the nonce from scripts, so the client sees none. */
export const NonceContext = createContext("");

export function Document({ children }: { children: ReactNode }) {
  const nonce = useContext(NonceContext);
  const isTest = useRouteLoaderData<typeof loader>("root")?.isTest;
  // Only an invitation's page is in another language.
  const page = useRouteLoaderData<{ pageLanguage: string }>("routes/auth/invitation");
  const report = useRouteLoaderData("routes/report");
  useEffect(() => document.documentElement.setAttribute("data-hydrated", ""), []);
  return (
    <html lang={page?.pageLanguage ?? "en"}>
      <head>
        <meta charSet="utf-8" />
        {/* Outranks a proxy's no-referrer, under which plain form posts would have `Origin: null`. */}
        <meta name="referrer" content="same-origin" />
        <meta name="viewport" content="width=device-width,initial-scale=1" />
        <Meta />
        {/* Among a route's links, Remix would preload it at each reload of the data, and mishandle an abort meanwhile. */}
        <link rel="stylesheet" href={styles} />
        {/* A client's page carries no mark of ours. */}
        <link rel="icon" href={page || report ? "data:," : "/favicon.svg"} />
        <Links />
      </head>
      <body className="group/page flex min-h-svh flex-col bg-paper font-sans text-stone-800 antialiased">
        {isTest && (
          <p className="bg-red-700 px-4 py-1.5 text-center font-semibold text-sm text-white">
            The app is using Test End Point
          </p>
        )}
        {children}
        <ScrollRestoration nonce={nonce} />
        <Scripts nonce={nonce} />
      </body>
    </html>
  );
}
