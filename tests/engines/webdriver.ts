// As much of W3C WebDriver as the games need.
import { setTimeout as sleep } from "node:timers/promises";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const PATIENCE_MS = 30_000;

/** Repeats `attempt` until it gives something. While a page is replaced, it may also throw. */
export async function until(what, attempt) {
  const deadline = Date.now() + PATIENCE_MS;
  let cause: unknown;
  while (Date.now() < deadline) {
    const result = await attempt().catch((error) => {
      cause = error;
    });
    if (result) return result;
    await sleep(100);
  }
  throw new Error(`Waited in vain for ${what}.`, { cause });
}

async function ask(method, url, body?) {
  const signal = AbortSignal.timeout(2 * PATIENCE_MS);
  const headers = { "content-type": "application/json" };
  const reply = await fetch(url, { method, headers, body: JSON.stringify(body), signal });
  const { value } = await reply.json();
  if (!reply.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

/** Runs in the page. Gives the element once it lies still, with nothing over its middle. */
function reachable(selector) {
  const roots = [document, ...[...document.querySelectorAll("body > div")].map((each) => each.shadowRoot)];
  const element = roots.map((root) => root?.querySelector(selector)).find(Boolean);
  if (!element || document.readyState !== "complete") return null;
  element.scrollIntoView({ block: "nearest", behavior: "instant" });
  const { x, y, width, height } = element.getClientRects()[0];
  const before = element.lastPlace;
  element.lastPlace = `${[x, y].map((at) => Math.round(at / 4))}`;
  const top = element.getRootNode().elementFromPoint(x + width / 2, y + height / 2);
  return before === element.lastPlace && element.contains(top) ? element : null;
}

export async function openSession(driverUrl, capabilities) {
  await until("the driver", () => ask("GET", `${driverUrl}/status`));
  const { sessionId } = await ask("POST", `${driverUrl}/session`, {
    capabilities: { alwaysMatch: capabilities },
  });
  const url = `${driverUrl}/session/${sessionId}`;
  const post = (path, body = {}) => ask("POST", url + path, body);
  const run = (inPage, ...args) =>
    post("/execute/sync", { script: `return (${inPage})(...arguments)`, args });
  const find = (selector) => until(selector, () => run(reachable, selector));

  /** Presses at `from`, counted from the element's middle, and lets go after the steps. */
  async function drag(selector, from, ...steps) {
    const move = (origin, [x, y]) => ({ type: "pointerMove", origin, x, y });
    const actions = [
      move(await find(selector), from),
      { type: "pointerDown", button: 0 },
      ...steps.map((step) => move("pointer", step)),
      { type: "pointerUp", button: 0 },
    ];
    await post("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }
  const click = (selector) => drag(selector, [0, 0]);

  let frame = null;
  const switchTo = (id) => post("/frame", { id });

  return {
    post,
    run,
    find,
    drag,
    click,
    goTo(address) {
      frame = null;
      return post("/url", { url: address });
    },
    async enterFrame(selector) {
      frame = await find(selector);
      await switchTo(frame);
    },
    leaveFrame() {
      frame = null;
      return switchTo(null);
    },
    has: (selector) => run((wanted) => document.querySelector(wanted) !== null, selector),
    textOf: async (selector) => run((element) => element.textContent, await find(selector)),
    async type(selector, text) {
      await click(selector);
      await post(`/element/${(await find(selector))[ELEMENT]}/value`, { text });
    },
    /** Firefox takes none from within a frame of another origin. */
    async screenshot() {
      await switchTo(null);
      const picture = await ask("GET", `${url}/screenshot`);
      await switchTo(frame);
      return Buffer.from(picture, "base64");
    },
    close: () => ask("DELETE", url),
  };
}
