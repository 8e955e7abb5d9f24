// /embed.js, which runs on other people's pages. Its attributes and events are public: see docs/publishing.md.
import type { Offer } from "./routes";
import { addTab } from "./tab";
import { watchClicks, watchTrigger } from "./triggers";
import { createWindow } from "./window";

const DAY_MS = 864e5;

/** The server writes this before the script, so that a copy of the file knows it too. */
declare const SERVED: { origin: string } & DOMStringMap;

const script = (document.currentScript || {}) as HTMLScriptElement;
const options: DOMStringMap = { quietDays: "7", ...SERVED, ...script.dataset };
const { campaign, preview, paths } = options;
// At the root of another site than the page's, this is the original, under whichever name the server has there.
const [, home] = /^(.+\/\/[^/]+)\/embed\.js/.exec(script.src) || [];
const origin = home && (preview || home !== location.origin) ? home : SERVED.origin;
const url = origin + (preview ? `/preview/${preview}` : `/c/${campaign}`);
const key = `playfair:${campaign}`;

/** What shows each campaign's window, which all of its tags on a page share. */
const shared = window as unknown as Record<string, (() => void) | undefined>;

const language = (): string => `${/^[a-z]*/i.exec(document.documentElement.lang)}`;

const ask = (): Promise<Offer | null> =>
  fetch(`${url}/embed.json${paths ? `?${new URLSearchParams({ paths })}` : ""}`, {
    headers: { "accept-language": `${[language(), navigator.languages]}` },
  })
    .then((reply) => reply.json())
    .catch(() => null);

/** Whether this visitor has seen enough for now. Storage may be blocked, and a preview always shows. */
function isQuiet(): boolean | undefined {
  try {
    return Date.now() - +(localStorage.getItem(key) as string) < +(options.quietDays as string) * DAY_MS;
  } catch {}
}

/** Starts the quiet days, or calls them off. */
function setQuiet(isOn: boolean): void {
  store("localStorage", isOn ? `${Date.now()}` : null);
}

function store(where: "localStorage" | "sessionStorage", value: string | null): void {
  try {
    if (!preview) value === null ? window[where].removeItem(key) : window[where].setItem(key, value);
  } catch {}
}

function tell(name: string): void {
  document.dispatchEvent(new CustomEvent(`playfair:${name}`, { bubbles: true, detail: { campaign } }));
}

const isInReach = (offer: Offer): boolean =>
  options.devices !== (matchMedia("(pointer:coarse)").matches ? "mouse" : "touch") &&
  RegExp(offer.paths as string, "i").test(location.pathname);

let tab: Element | undefined;

/** Shows the tab or, with null, takes it away. What is `kept` shows it on the next pages of this visit. */
function setTab(offer: Offer, code: string | null, kept = code): void {
  if (!options.tab) return;
  if (tab) tab.remove();
  if (code !== null) tab = addTab(offer, code, open, () => setTab(offer, null));
  store("sessionStorage", kept);
}

/** Asks again, since the campaign may have been paused while the page was open. */
async function open(): Promise<void> {
  const offer = await ask();
  if (!offer) return;
  const tags = [...new URLSearchParams(`${location.search}&${options.fields}`)].filter(
    ([name]) => /^(amp;)?utm_/i.test(name) || (offer.keeps || []).includes(name.toLowerCase()),
  );
  const src = `${url}?${new URLSearchParams([...tags, ["lang", language()]])}`;
  // On another page, a game that is over could only be started anew.
  const leaveTab = (code: string, isOver: boolean) => setTab(offer, code, code || (isOver ? null : ""));
  shared[key] =
    shared[key] || createWindow(src, origin, options.type as string, offer, tell, setQuiet, leaveTab);
  shared[key]();
}

if (campaign) {
  ask().then((offer) => {
    if (!offer) return;
    watchClicks(options, open);
    watchTrigger(options, () => shared[key] || isQuiet() || (isInReach(offer) && open()));
    try {
      // A code is wanted at the checkout too, where the game is not.
      const kept = sessionStorage.getItem(key);
      if (kept || isInReach(offer)) setTab(offer, kept);
    } catch {}
  });
} else console.warn("Playfair: no data-campaign. Copy the tag again.");
