import type { Context } from "~/domain/basics/context";
import { isLanguage } from "~/domain/basics/languages/languages";
import { serviceUrl } from "~/platform/outgoing-http";
import { sha256 } from "~/platform/secrets";
import type { Page } from "../document";
import type { PageBasis } from "../page-basis";
import consentScript from "./consent.ts?script";
import { GOOGLE_WORDS } from "./words";

export const CONSENT_PATH = "/google-consent.js";

const VERSION = sha256(consentScript).slice(0, 8);

/** What Google asks a policy to allow for Analytics without its advertising features. */
const IMAGES = "https://www.googletagmanager.com https://*.google-analytics.com";
const CONNECTIONS = `${IMAGES} https://*.google.com`;

/** For a live landing page alone: every other address of a campaign can hold a token. */
export function withGoogleTag(
  { settings }: Context,
  { content, isPreview, isKiosk, base }: PageBasis,
  page: Page,
): Page {
  // At a kiosk, one person's consent would hold for the next.
  if (!content.googleTag || isPreview || isKiosk) return page;
  const from = serviceUrl(settings, "https://www.googletagmanager.com");
  const data = `data-id="${content.googleTag}" data-path="${base}" data-from="${from}"`;
  const script = `<script src="${CONSENT_PATH}?${VERSION}" ${data}></script>`;
  return {
    html: page.html.replace("</body>", () => `${script}</body>`),
    policy: page.policy
      .replace("script-src ", `script-src 'self' ${new URL(from).origin} `)
      .replace("img-src ", `img-src ${IMAGES} `)
      .replace("connect-src ", `connect-src ${CONNECTIONS} `),
  };
}

export const sendConsentScript = (): Response =>
  new Response(consentScript, {
    headers: {
      "content-type": "text/javascript; charset=utf-8",
      "cache-control": "public, max-age=31536000, immutable",
      "x-content-type-options": "nosniff",
    },
  });

/** The question's words. The script fetches them, so that neither it nor the landing page carries any. */
export function sendConsentWords(language: string | undefined): Response {
  const { question, allow, refuse, settings } = GOOGLE_WORDS[isLanguage(language) ? language : "en"];
  return Response.json(
    { question, allow, refuse, settings },
    { headers: { "cache-control": "public, max-age=3600" } },
  );
}
