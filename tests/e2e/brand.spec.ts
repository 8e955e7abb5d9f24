import { readFileSync } from "node:fs";
import { idsOf } from "~/domain/basics/ids-of";
import { saveKit } from "~/domain/campaigns/brand/kits.server";
import { BLANK_KIT } from "~/domain/campaigns/brand/look";
import { TEMPLATES } from "~/domain/campaigns/choices";
import { GAMES } from "~/games/rules";
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  follow,
  heading,
  PHONE,
  press,
  test,
  toast,
  visit,
  withScriptsOnAndOff,
} from "../support/browser";
import { image, TYPEFACE_FILES } from "../support/files";
import { addCampaign, addClient } from "../support/seed";

const file = (name, buffer) => ({ name, buffer, mimeType: "application/octet-stream" });

withScriptsOnAndOff((hasScripts) => {
  test("a client's kit is made, mended where it is hard to read, and passed on to a live campaign", async ({
    page,
    site,
    owner,
  }) => {
    const clientId = addClient(site.context, owner, "Bakery");
    saveKit(site.context, owner, clientId, BLANK_KIT);
    const { slug } = addCampaign(site.context, owner, { clientId, templateId: "plain" });
    await page.setViewportSize(PHONE);
    await visit(page, "/account/companies", hasScripts);
    await follow(page, "Brand kit of Bakery");
    await page.getByLabel("Page", { exact: true }).fill("rgb(255, 250, 240)");
    await page.getByLabel("Button", { exact: true }).fill("EE6F13");
    await page.getByLabel("Button text", { exact: true }).fill("#fff");
    await page.getByLabel("Headings: upload a file").setInputFiles(file("brand.woff2", TYPEFACE_FILES.woff2));
    await page.getByRole("radio", { name: "Pill" }).check();
    await heading(page, "Pictures").click();
    await page
      .getByLabel("Key visual: upload a file")
      .setInputFiles(file("hero.jpg", await image(1600, 800).jpeg().toBuffer()));
    await heading(page, "Custom CSS").click();
    await page.getByLabel("Style rules").fill("h1 { background: url(https://example.com/a.png) }");
    await press(page, "Save changes");
    await expect(toast(page, "check the marked fields")).toBeVisible();
    await expect(page.getByText("Line 1: Custom CSS cannot load from elsewhere")).toBeVisible();
    await expect(page.getByText("Its contrast is 3.0 to 1")).toBeVisible();
    await expectNoSidewaysScroll(page);
    if (hasScripts) await expectAccessible(page);

    await page.getByLabel("Style rules").fill(".intro h1 { text-transform: uppercase }");
    await press(page, "Button: #BF590F");
    if (hasScripts) await press(page, "Save changes");
    await expect(page.getByRole("dialog")).toContainText(
      "Takes the kit's colours, typefaces, shapes, key visual and custom CSS.",
    );
    await press(page, "Update the ticked campaigns");
    await expect(toast(page, "Updated 1 campaign")).toBeVisible();
    await expect(page.getByText("hard to read")).toHaveCount(0);

    const face = page.waitForResponse(/Oswald\.variable$/);
    await page.goto(`/c/${slug}`);
    expect((await face).status()).toBe(200);
    await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 250, 240)");
    await expect(page.locator("h1")).toHaveCSS("text-transform", "uppercase");
    await expect(page.locator(".visual img")).toBeInViewport();
    for (const next of ["Start", "Continue"]) {
      const button = page.getByRole("button", { name: next });
      await expect(button).toHaveCSS("background-color", "rgb(191, 89, 15)");
      await expect(button).toHaveCSS("color", "rgb(255, 255, 255)");
      await expect(button).toHaveCSS("border-radius", "99px");
      await button.click();
    }
  });
});

test("in a dark kit every game is accessible, and has the names that custom CSS may rely on", async ({
  page,
  site,
  owner,
}) => {
  const colors = {
    primaryColor: "#c9a55c",
    pageColor: "#0e0c0a",
    textColor: "#e9dcc0",
    cardColor: "#1a1612",
  };
  saveKit(site.context, owner, undefined, { ...BLANK_KIT, ...colors });
  const table = /## Custom CSS.*/s.exec(readFileSync("docs/brand.md", "utf8"))[0];
  // The key visual's name is seen above.
  let unseen = table.match(/(?<=^\|.*`)[.#][\w-]+(?=`)/gm).filter((name) => name !== ".visual");
  expect(unseen.length).toBeGreaterThan(15);
  const look = async () => {
    unseen = await page.evaluate((names) => names.filter((name) => !document.querySelector(name)), unseen);
  };
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const game of idsOf(GAMES)) {
    for (const screen of ["start", "game", "win", ...(game === "memory" ? ["form", "closed"] : [])]) {
      await page.goto(`/preview/kit/${owner.companyId}/plain/${game}/screen?name=${screen}`);
      if (screen !== "start") await expectAccessible(page);
      await look();
    }
  }
  const asking = addCampaign(site.context, owner, { templateId: "plain", leadForm: { position: "start" } });
  await page.goto(`/c/${asking.slug}`);
  await expectAccessible(page);
  await look();
  expect(unseen).toEqual([]);
});

test("on a phone held sideways, each game and its controls are in view without scrolling", async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.setViewportSize({ width: 740, height: 340 });
  const templates = idsOf(TEMPLATES);
  for (const [i, templateId] of [...templates, templates[0]].entries()) {
    const game = idsOf(GAMES)[i % 7];
    await page.goto(`/try/${templateId}/${game}`);
    await expect(page.getByRole("button", { name: "Start" }), templateId).toBeInViewport({ ratio: 1 });
    await press(page, "Start");
    await page.locator(".on-form, .on-board").waitFor();
    // The preview's ribbon is not on the real page.
    await page.locator(".ribbon").evaluate((ribbon) => ribbon.remove());
    for (const part of await page.locator(".board, .on-board main button:enabled:visible").all())
      await expect(part, `${templateId} ${game}`).toBeInViewport({ ratio: 0.98 });
  }
});
