import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { NotFound } from "~/domain/basics/problems";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { allowedSitesSchema } from "~/domain/campaigns/embed/allowed-sites";
import { iframeSnippet, scriptSnippet } from "~/domain/campaigns/embed/snippets";
import { readTrigger } from "~/domain/campaigns/embed/triggers";
import { updateAllowedSites } from "~/domain/campaigns/embed/update-allowed-sites.server";
import { addCampaign, addOwner } from "../support/seed";
import { newWorld } from "../support/world";

const sitesOf = (allowedSites) => allowedSitesSchema.safeParse({ allowedSites });

test("the loader is at most 2,600 bytes gzipped, and any site may load it", async () => {
  const reply = await fetch(`${await newWorld().serve()}/embed.js`);
  const code = await reply.text();
  expect(code).toContain("attachShadow");
  expect(gzipSync(code).length).toBeLessThanOrEqual(2600);
  expect(reply.headers.get("cross-origin-resource-policy")).toBe("cross-origin");
});

test("a campaign is offered only while it runs", async () => {
  const world = newWorld();
  const url = await world.serve();
  const { slug, startsAt, endsAt } = addCampaign(world.context, world.owner, { language: "de" });
  const offerAt = async (time) => {
    world.setClock(new Date(time).toISOString());
    return (await fetch(`${url}/c/${slug}/embed.json`)).json();
  };
  expect(await offerAt(startsAt - 1000)).toBeNull();
  expect(await offerAt(startsAt)).toEqual({
    title: "Spring wheel",
    close: "Schließen",
    tab: "Spiel öffnen",
    code: "Ihr Code: ",
  });
  expect(await offerAt(endsAt + 60_000)).toBeNull();
});

test("the window is named in the visitor's language, if the campaign offers it", async () => {
  const { context, owner, serve } = newWorld();
  const url = await serve();
  const { id, slug } = addCampaign(context, owner);
  const translations = { fr: { name: { from: "Spring wheel", text: "Roue du printemps" } } };
  changeCampaign(context, owner, id, () => ({ languages: ["fr"], translations }));
  const offerIn = async (language) =>
    (await fetch(`${url}/c/${slug}/embed.json`, { headers: { "accept-language": language } })).json();
  expect(await offerIn("fr-CH,en;q=0.5")).toEqual({
    title: "Roue du printemps",
    close: "Fermer",
    tab: "Ouvrir le jeu",
    code: "Votre code\u00a0: ",
  });
  expect(await offerIn("it")).toEqual({
    title: "Spring wheel",
    close: "Close",
    tab: "Open the game",
    code: "Your code: ",
  });
});

test("the allowed sites become the page's frame-ancestors, and only its team can set them", async () => {
  const { context, owner, serve } = newWorld();
  const url = await serve();
  const { id, slug } = addCampaign(context, owner);
  const ancestors = async () =>
    (await fetch(`${url}/c/${slug}`)).headers.get("content-security-policy").split("frame-ancestors ")[1];
  const sites = sitesOf("example.com").data;
  expect(() => updateAllowedSites(context, addOwner(context), id, sites)).toThrow(NotFound);
  expect(await ancestors()).toBe("*");
  updateAllowedSites(context, owner, id, sites);
  expect(await ancestors()).toBe("'self' https://example.com");
  updateAllowedSites(context, owner, id, sitesOf(undefined).data);
  expect(await ancestors()).toBe("*");
});

test("the sample site is for the campaign's team alone", async () => {
  const { context, owner, serve } = newWorld();
  const url = await serve();
  const { id } = addCampaign(context, owner, { publish: false });
  for (const path of ["site", "embed.json"]) {
    const statusFor = async (cookie) =>
      (await fetch(`${url}/preview/${id}/${path}`, { headers: { cookie }, redirect: "manual" })).status;
    expect(await Promise.all([owner.cookie, addOwner(context).cookie, ""].map(statusFor))).toEqual([
      200, 404, 302,
    ]);
  }
});

test("sites are taken as people copy them", () => {
  const typed = "Example.com, https://example.com/shop?a=1\r\nhttp://müller.ch:8080/ localhost:3000";
  expect(sitesOf(typed).data.allowedSites).toEqual([
    "https://example.com",
    "http://xn--mller-kva.ch:8080",
    "http://localhost:3000",
  ]);
});

test.each(["shop", "*.example.com", "ftp://example.com", "ana@example.com", "https://a'b.com"])(
  "%s is refused as a site, by name",
  (typed) => {
    expect(sitesOf(typed).error.issues[0].message).toContain(`“${typed}” is not a site`);
  },
);

test("at most twenty sites are kept", () => {
  const list = (length) => Array.from({ length }, (_, i) => `shop${i}.example.com`).join("\n");
  expect(sitesOf(list(20)).data.allowedSites).toHaveLength(20);
  expect(sitesOf(list(21)).error.issues[0].message).toBe("List at most 20 sites.");
});

test.each([
  ["trigger=delay&delay=601", "0 to 600"],
  ["trigger=scroll&depth=0", "1 to 100"],
  ["trigger=click&selector=", "CSS selector"],
  ["trigger=hover", "Choose when"],
])("the trigger %s is refused with the reason", (query, reason) => {
  expect(readTrigger(new URLSearchParams(query)).problem).toContain(reason);
});

test("the snippets keep their public form, and names and selectors stay text in them", () => {
  const campaign = { name: 'Tom & "Co" <b>', slug: "tom", type: "pop_up" };
  expect(
    scriptSnippet("https://games.example.com", campaign, { trigger: "click", selector: 'a[href="#win"]' }),
  ).toBe(
    '<script async src="https://games.example.com/c/tom/embed/pop-up.click.a_5b_href_3d__22__23_win_22__5d_.js" data-campaign="tom" data-type="pop-up" data-trigger="click" data-selector="a[href=&#34;#win&#34;]"></script>',
  );
  expect(iframeSnippet("", campaign)).toContain('title="Tom &#38; &#34;Co&#34; &#60;b&#62;"');
});

test("a campaign's own script holds what its tag says, within the same budget", async () => {
  const { context, serve } = newWorld();
  const trigger = { trigger: "click", selector: 'a[href="/größe_1"] > b' };
  const [, src] = /src="([^"]+)"/.exec(
    scriptSnippet(await serve(), { slug: "spring-wheel", type: "slide_in" }, trigger),
  );
  const code = await (await fetch(`${src}?quiet-days=2`)).text();
  expect(JSON.parse(/\((\{"origin".*)\);$/.exec(code)[1])).toEqual({
    ...trigger,
    origin: context.settings.publicUrl,
    campaign: "spring-wheel",
    type: "slide-in",
    quietDays: "2",
  });
  expect(gzipSync(code).length).toBeLessThanOrEqual(2600);
  expect((await fetch(src.replace("click", "hover"))).status).toBe(404);
});
