// Asks before anything is loaded from Google. Only the landing page of a campaign with the tag has it.

const { dataset } = document.currentScript as HTMLElement;
const { id = "", path = "", from = "" } = dataset;
const KEY = `playfair:google:${id}`;
let isLoaded = false;

/** Reads the visitor's answer, or stores it. A frame may have no storage, and then each visit asks. */
function answer(given?: "yes" | "no"): string | null {
  try {
    if (given) localStorage.setItem(KEY, given);
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

function make(tag: string, style: string, ...content: (Node | string)[]): HTMLElement {
  const element = document.createElement(tag);
  element.style.cssText = style;
  element.append(...content);
  return element;
}

function loadTag(): void {
  // Back from a play or a winner's page, the referrer holds a token that any script here could read.
  const mayHoldToken =
    document.referrer.startsWith(`${location.origin}/`) &&
    new URL(document.referrer).pathname !== location.pathname;
  if (isLoaded || mayHoldToken) return;
  isLoaded = true;
  const dataLayer: unknown[] = [];
  Object.assign(window, { dataLayer });
  function gtag(..._: unknown[]): void {
    // biome-ignore lint/complexity/noArguments: Google's script ignores a plain array
    dataLayer.push(arguments);
  }
  gtag("consent", "default", {
    analytics_storage: "granted",
    ad_storage: "denied",
    ad_user_data: "denied",
    ad_personalization: "denied",
  });
  // An entry code in the link has not been spent yet.
  const page = new URL(location.href);
  const hasCode = page.searchParams.has("code");
  page.searchParams.delete("code");
  gtag("js", new Date());
  gtag("config", id, {
    cookie_domain: "none",
    cookie_path: path,
    ...(hasCode && { page_location: page.href }),
    allow_google_signals: false,
    allow_ad_personalization_signals: false,
    ...(parent !== window && { cookie_flags: "SameSite=None;Secure" }),
  });
  document.head.append(Object.assign(document.createElement("script"), { src: `${from}/gtag/js?id=${id}` }));
}

function refuse(): void {
  if (!isLoaded) return;
  Object.assign(window, { [`ga-disable-${id}`]: true });
  for (const name of ["_ga", `_ga_${id.slice(2)}`]) {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is not in every browser yet
    document.cookie = `${name}=;path=${path};max-age=0${parent === window ? "" : ";SameSite=None;Secure"}`;
  }
  location.reload();
}

function ask(words: Record<"question" | "allow" | "refuse" | "settings", string>): void {
  /** Both answers look the same, so that neither is the easier one. */
  function choice(label: string, given: "yes" | "no", act: () => void): HTMLElement {
    const button = make(
      "button",
      "flex:1;min-height:44px;padding:0 16px;border:0;border-radius:var(--button-radius,10px);background:var(--on-paper);color:var(--paper);font:inherit;font-weight:700;cursor:pointer;white-space:nowrap",
      label,
    );
    button.onclick = () => {
      answer(given);
      banner.remove();
      act();
    };
    return button;
  }

  const links = document.querySelector("footer .links:last-child");
  const privacy = links?.querySelector("[href*='/privacy']")?.cloneNode(true) as HTMLElement | undefined;
  privacy?.style.setProperty("color", "inherit");
  // Sticky and not fixed: at the end of the page it covers nothing.
  const banner = make(
    "section",
    "position:sticky;bottom:0;z-index:9;display:flex;flex-wrap:wrap;gap:10px 24px;align-items:center;justify-content:center;padding:12px 16px;background:var(--paper);color:var(--on-paper);box-shadow:0 -2px 16px #0003;font:14px/1.4 var(--body-font);text-align:left",
    make("p", "flex:0 1 36rem;margin:0", `${words.question} `, privacy ?? ""),
    make(
      "div",
      "display:flex;flex:0 1 20rem;gap:8px",
      choice(words.refuse, "no", refuse),
      choice(words.allow, "yes", loadTag),
    ),
  );
  banner.setAttribute("aria-label", words.settings);

  const reopen = Object.assign(make("a", "", words.settings), { href: "#" });
  // The page's own listeners would take it for a link that leaves.
  reopen.onclick = (event) => {
    event.preventDefault();
    event.stopPropagation();
    document.body.append(banner);
    banner.querySelector("button")?.focus();
  };
  links?.append(make("li", "", reopen));

  if (answer() === "yes") loadTag();
  else if (!answer()) document.body.append(banner);
}

// Start must load a new page: swapped into this one, the play's token would be in Google's reach.
addEventListener("submit", (event) => event.stopImmediatePropagation(), true);

// Without its words nobody could be asked, or change their answer, so then nothing is loaded.
fetch(`${path}/google-consent.json?lang=${document.documentElement.lang}`)
  .then((reply) => reply.json())
  .then(ask, () => {});

export {};
