import { expect, test } from "vitest";
import { setNeedsSignOff, setProofLink, signOffObstacle } from "~/domain/builder/changes/sign-off.server";
import { saveSection } from "~/domain/builder/editor/edit-sections.server";
import { updateGeneral } from "~/domain/builder/update-campaign.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { screenName } from "~/domain/campaigns/screen-texts";
import { campaignsNamedAfterCompany, updateCompany } from "~/domain/campaigns/update-company.server";
import { companySchema } from "~/domain/companies/accounts/account-schema";
import { updatePrize } from "~/domain/prizes/catalogue/save-prize.server";
import { DAY, MINUTE } from "~/platform/clock";
import { loadSignOff } from "~/screens/changes/changes.server";
import { effectOfRenaming } from "~/screens/clients/effect-of-renaming";
import { campaignWithMail } from "../support/mail-world";
import { addCampaign, addClient, general, prize } from "../support/seed";
import { shopWorld } from "../support/shops";
import { translate } from "../support/translate";
import { pageAt, post, wordsOf } from "../support/visitor";

const PRIZES = { id: "a", kind: "prizes", place: "under", title: "" };
const shown = async (url) => wordsOf(await pageAt(url));

function withProof(world, origin = world.origin) {
  const on = [world.context, world.owner, world.campaign.id];
  const now = () => getCampaign(...on, "view");
  function proof() {
    setProofLink(...on, true);
    return `${origin}/proof/${now().proofToken}`;
  }
  return { ...world, on, now, proof };
}

test("a former client's approval and answers do not count for the next", async () => {
  const { context, owner, on, now, proof, pass } = withProof(await campaignWithMail({ publish: false }));
  function giveTo(name) {
    pass(MINUTE);
    updateGeneral(...on, general({ clientId: addClient(context, owner, name), legalCompany: "Acme Ltd" }));
    pass(MINUTE);
  }
  const approve = (name) => post(proof(), { verdict: "approved", name, revision: now().revisionId });
  giveTo("Bakery");
  setNeedsSignOff(...on, true);
  await approve("Eva Gast");
  expect(signOffObstacle(context, now())).toBeUndefined();

  giveTo("Florist");
  expect(signOffObstacle(context, now())).toBe("It needs the client's approval, which has not been given.");
  expect(loadSignOff(context, owner, now())).toMatchObject({
    verdict: null,
    wasApproved: false,
    answers: [],
  });
  expect(await shown(proof())).not.toContain("Eva Gast");
  await approve("Ida Blum");
  expect(signOffObstacle(context, now())).toBeUndefined();
});

test("the company is told where its new name shows, and it shows there at once", async () => {
  const { context, owner, on, url } = withProof(await campaignWithMail({ legalCompany: "" }));
  addCampaign(context, owner, { name: "With an imprint", legalCompany: "Acme Ltd" });
  addCampaign(context, owner, { name: "A client's", legalCompany: "", clientId: addClient(context, owner) });
  setNeedsSignOff(...on, true);
  expect(effectOfRenaming(campaignsNamedAfterCompany(context, owner))).toMatch(
    /^A new name at once changes the organiser of "Spring wheel", whose .* does not wait for the client's approval/,
  );
  const profile = { company: "Zenith", contactEmail: "hi@example.com", timeZone: "Europe/Zurich" };
  updateCompany(context, owner, companySchema.parse(profile));
  expect(await shown(`${url}/terms`)).toContain("Organiser Zenith");
});

test("a prize before its own dates is not on offer just now, for visitors and in the proof book", async () => {
  const dates = { availableFrom: "2027-01-17T00:00", availableUntil: "2027-01-18T00:00" };
  const world = withProof(await campaignWithMail({ prizes: [prize(dates), prize({ drawType: "draw" })] }));
  const { on, url, proof, pass } = world;
  saveSection(...on, PRIZES);
  expect(await shown(url)).toContain("Not on offer just now");
  expect(await pageAt(proof())).toContain("/sheet/en/unoffered");
  expect(await shown(`${proof()}/sheet/en/unoffered`)).toContain("Not on offer just now");
  pass(5 * DAY);
  expect(await shown(url)).toContain("Can no longer be won");
});

test("the proof book shows a prize that waits for its shop's codes, and only where one can", async () => {
  const shop = await (await shopWorld("shopify")).launch();
  const { proof } = withProof(shop, await shop.serve());
  expect(await shown(`${proof()}/sheet/en/unoffered`)).toContain("No prize is on offer just now");
  expect(await shown(`${proof()}/sheet/en/unoffered-terms`)).toContain(
    "Not on offer just now · 10% · Chance",
  );
  expect(await pageAt(withProof(await campaignWithMail()).proof())).not.toContain("unoffered");
});

test("no screen or mail of a prize for best scores speaks of a draw", async () => {
  const best = (details) => prize({ drawType: "scores", ...details });
  const world = withProof(
    await campaignWithMail({ gameId: "memory", prizes: [best()], rules: { confirmsAddress: true } }),
  );
  const { on, origin, proof, rows } = world;
  const sheets = [...(await pageAt(proof())).matchAll(/<iframe src="([^"]+)"/g)].map(([, path]) => path);
  expect(sheets.length).toBeGreaterThan(12);
  for (const path of sheets)
    expect
      .soft(await shown(origin + path), path)
      .not.toMatch(/(?<!verify-)\b(draws?|drawn|tickets?)\b(?!-)/i);
  const early = best({ drawTime: "date", drawDate: "2027-01-01T00:00" });
  expect(() => updatePrize(...on, rows("select id from prizes")[0].id, early)).toThrow("be decided before");
  expect([screenName("draw", true), screenName("draw")]).toEqual(["Waiting for the result", "In the draw"]);
});

test("the proof book's captions name a prize in the language of their screens", async () => {
  const prizes = [prize({ name: "Flask", handover: "post" }), prize({ name: "Bicycle", drawType: "draw" })];
  const { on, proof } = withProof(await campaignWithMail({ prizes }));
  translate(...on, "de", { Flask: "Flasche", Bicycle: "Fahrrad" });
  const figures = (await pageAt(proof())).match(/<figure.*?<\/figure>/gs);
  const german = wordsOf(figures.filter((figure) => figure.includes("/sheet/de/")).join());
  expect(german).toMatch(/Flasche.*Fahrrad/s);
  expect(german).not.toMatch(/Flask|Bicycle/);
});

test("a held prize that comes by post promises no code", async () => {
  const prizes = [prize({ handover: "post" })];
  const { origin, proof } = withProof(await campaignWithMail({ prizes, rules: { confirmsAddress: true } }));
  const book = await pageAt(proof());
  const sheets = [...book.matchAll(/<iframe src="([^"]+\/later-[^"]+)"/g)].map(([, path]) =>
    shown(origin + path),
  );
  const words = [wordsOf(book), ...(await Promise.all(sheets))].join();
  expect(words).toContain("Your prize is reserved");
  expect(words).toContain("The organiser is checking this win");
  expect(words).not.toMatch(/(your|the) code/i);
});

test("the proof book lists what a game that is too fast is told, where a score counts", async () => {
  const book = async (details) => shown(withProof(await campaignWithMail(details)).proof());
  expect(await book({ gameId: "memory", prizes: [prize({ drawType: "scores" })] })).toContain("too fast");
  expect(await book({ gameId: "memory" })).not.toContain("too fast");
});
