// Posts the page's forms without leaving it. Everything works without this script, a little slower.
import { formatDuration } from "~/domain/basics/text/duration";

declare global {
  /** What a game's own script can listen for. */
  interface DocumentEventMap {
    /** This form is on its way. Until it is answered, other submits are ignored. */
    "play:submit": CustomEvent<HTMLFormElement>;
    /** It did not arrive, and the page stays as it is. */
    "play:failed": CustomEvent<undefined>;
    /** This element is about to replace `#play`. */
    "play:swap": CustomEvent<HTMLElement>;
    /** It has, and forms can be submitted again. */
    "play:swapped": CustomEvent<HTMLElement>;
  }
}

const PATIENCE_MS = 30_000;

const tell = (name: string, detail?: unknown) => document.dispatchEvent(new CustomEvent(name, { detail }));
const byId = (id: string) => document.getElementById(id);

const offline = byId("offline")?.textContent;

/** A form on the landing page has no play yet. By this key, the server knows its post when it comes again. */
const once = `${crypto.getRandomValues(new Uint32Array(5))}`;

let busy = false;
let isLeaving = false;
let shownAt = Date.now();

document.addEventListener("submit", async (event) => {
  const form = event.target as HTMLFormElement;
  if (event.defaultPrevented || isLeaving || form.target) return;
  event.preventDefault();
  if (busy) return;
  const button = event.submitter as HTMLButtonElement | null;
  const body = new URLSearchParams(new FormData(form) as unknown as Record<string, string>);
  if (button?.name) body.append(button.name, button.value);
  if (body.has("shown")) body.append("once", once);
  button?.setAttribute("aria-busy", "true");
  tell("play:submit", form);
  // A post can safely be repeated, so one whose answer does not fit in here is left to the browser.
  await load(form.action, body, () => {
    isLeaving = true;
    form.requestSubmit(button);
  });
  button?.removeAttribute("aria-busy");
});

// The landing page is the same for everyone, so its language links learn of the UTM tags here,
// which spares them the redirect of `keptQuery`.
for (const link of document.querySelectorAll<HTMLAnchorElement>("a[hreflang]")) {
  const query = new URLSearchParams(location.search);
  query.set("lang", link.hreflang);
  link.search = `${query}`;
}

setInterval(() => {
  const figure = document.querySelector<HTMLElement>("[data-countdown]");
  if (!figure) return;
  const left = Number(figure.dataset.countdown) - (Date.now() - shownAt);
  figure.textContent = formatDuration(Math.max(0, left));
  if (left > 0 || busy) return;
  delete figure.dataset.countdown;
  load(location.href, undefined, () => location.reload());
}, 250);

async function load(
  url: string,
  body: URLSearchParams | undefined,
  leaveToBrowser: () => void,
): Promise<void> {
  busy = true;
  byId("offline")?.setAttribute("hidden", "");
  let trouble = offline;
  try {
    const response = await fetch(url, {
      method: body ? "POST" : "GET",
      body,
      signal: AbortSignal.timeout?.(PATIENCE_MS),
    });
    // Parsing another page's styles would be reported as a breach of this page's policy.
    const [head, styles, rest] = (await response.text()).split(/<style>(.*?)<\/style>(.*)/s);
    const page = new DOMParser().parseFromString(`${head}${rest}`, "text/html");
    const next = page.getElementById("play");
    trouble = page.getElementById("offline")?.textContent ?? offline;
    if (response.status >= 500) throw new Error(response.statusText);
    busy = false;
    if (next && styles === document.querySelector("style")?.textContent) {
      if (response.redirected) history.replaceState(null, "", response.url);
      document.title = page.title;
      swap(next);
    } else if (response.redirected) {
      location.replace(response.url);
    } else {
      leaveToBrowser();
    }
  } catch {
    busy = false;
    byId("offline")?.replaceChildren(trouble ?? "");
    byId("offline")?.removeAttribute("hidden");
    tell("play:failed");
  }
}

function swap(next: HTMLElement): void {
  const current = byId("play");
  const focused = document.activeElement?.id;
  const isNewScreen = current?.dataset.screen !== next.dataset.screen;
  tell("play:swap", next);
  // In a frame on another site, the browser refuses this attribute with an error in the host's console.
  const wanted = next.querySelector<HTMLElement>("[autofocus]");
  wanted?.removeAttribute("autofocus");
  current?.replaceWith(next);
  shownAt = Date.now();
  if (isNewScreen && (current?.matches(".asks") || !next.matches(".reveals"))) scrollTo(0, 0);

  // A live region only speaks if it was there before, so the one outside `#play` repeats the news.
  byId("news")?.replaceChildren(next.querySelector("[data-news]")?.textContent ?? "");

  const find = (selector: string) => next.querySelector<HTMLElement>(selector);
  const stays = !isNewScreen && focused ? byId(focused) : null;
  const target = find("[aria-invalid]") ?? wanted ?? stays ?? find(".panel");
  target?.focus({ preventScroll: !target.matches("[aria-invalid],.slip") });
  // A result cannot take the focus while it waits, unseen, for the game's ending.
  if (target !== document.activeElement) {
    target?.addEventListener("animationend", () => target.focus(), { once: true });
  }
  tell("play:swapped", next);
}
