import { expect } from "@playwright/test";
import { iframeSnippet, scriptSnippet } from "~/domain/campaigns/embed/snippets";
import { GAMES } from "~/games/rules";
import { test } from "./fixtures";
import { playToResult, press } from "./moves";
import { until } from "./webdriver";

const RESULT = /^(You won!|Not this time|You are in the draw!|Your score counts!|Thank)/;
const WHEEL = "wheel-of-fortune";
const POP_UP = { name: "Wheel", slug: `demo-${WHEEL}`, type: "pop_up" };

test("control: a fault is noticed", async ({ tab, site }) => {
  site.host.show(
    `<style>p{color:red}</style><script>throw Error("Thrown")</script><script>Promise.reject(Error("Rejected"))</script>`,
    { headers: { "content-security-policy": "style-src 'none'" } },
  );
  await tab.goTo(site.host.url);
  const faults = [];
  await expect(() => {
    faults.push(...site.takeFaults());
    for (const word of ["Thrown", "Rejected", "style-src"]) expect(faults.join()).toContain(word);
  }).toPass({ timeout: 20_000 });
});

for (const gameId of Object.keys(GAMES)) {
  test(gameId, async ({ tab, site }) => {
    await tab.goTo(`${site.url}/c/demo-${gameId}`);
    await tab.run(() => document.body.setAttribute("data-kept", ""));
    expect(await playToResult(tab, gameId)).toMatch(RESULT);
    expect(await tab.has("[data-kept]"), "the script played without loading a page").toBe(true);
  });
}

test("brand, with the form first", async ({ tab, site }) => {
  await tab.goTo(`${site.url}/c/demo-brand`);
  expect(await playToResult(tab, WHEEL)).toMatch(RESULT);
});

test("gzip in pieces", async ({ tab, site }) => {
  await tab.goTo(`${site.directUrl}/c/demo-memory`);
  await press(tab, ".panel .button");
  await tab.post("/refresh");
  await press(tab, "#card-0");
  const reply = await tab.run(async () => {
    const response = await fetch(location.href);
    return [response.headers.get("content-encoding"), (await response.text()).slice(-7)];
  });
  expect(reply).toEqual(["gzip", "</html>"]);
});

test("calendar", async ({ tab, site }) => {
  await tab.goTo(`${site.url}/c/demo-calendar`);
  await tab.look("doors");
  await press(tab, ".door.today");
  expect(await playToResult(tab, "scratch-card")).toMatch(RESULT);
  const link = await tab.textOf(".quiet > samp");

  await tab.goTo("about:blank");
  await tab.goTo(link);
  await tab.find(".door.opened");
  await tab.look("own-page");
  await press(tab, ".door.opened");
  expect(await tab.textOf(".panel .card > h2")).toMatch(RESULT);
});

test("pop-up", async ({ tab, site }) => {
  site.host.show(scriptSnippet(site.url, POP_UP, { trigger: "click", selector: "#play" }));
  await tab.goTo(site.host.url);
  await tab.run(() => {
    for (const name of ["open", "lead", "close"])
      addEventListener(`playfair:${name}`, () => document.body.classList.add(name));
  });
  await until("the tag's question", () =>
    tab.run(() => performance.getEntriesByType("resource").some(({ name }) => name.endsWith("embed.json"))),
  );
  await tab.click("#play");
  await tab.enterFrame("iframe");
  expect(await playToResult(tab, WHEEL)).toMatch(RESULT);
  await tab.leaveFrame();
  await tab.look("window");
  await tab.click("dialog button");
  const host = () => [
    document.body.className,
    getComputedStyle(document.body).overflow,
    document.activeElement.id,
  ];
  await expect.poll(() => tab.run(host)).toEqual(["open lead close", "visible", "play"]);
});

test("inline", async ({ tab, site }) => {
  site.host.show("", { head: iframeSnippet(site.url, { name: "Card", slug: "demo-scratch-card" }) });
  await tab.goTo(site.host.url);
  await tab.enterFrame("iframe");
  expect(await playToResult(tab, "scratch-card")).toMatch(RESULT);
});
