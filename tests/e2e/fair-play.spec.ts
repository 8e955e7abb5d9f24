import { eq } from "drizzle-orm";
import { publishCampaign } from "~/domain/builder/publish-campaign.server";
import { currentPrizes } from "~/domain/prizes/catalogue/list-prizes.server";
import { codes, prizes } from "~db/schema";
import { expect, test, toast, visit, withScriptsOnAndOff } from "../support/browser";
import { from, spinAll, throwAway } from "../support/scripted-entrant";
import { addCampaign, prize } from "../support/seed";

test.use({ serverEnv: { TRUST_PROXY: "1" } });

withScriptsOnAndOff((hasScripts) => {
  test("a script gets half of six codes, and its disqualification says what became of them", async ({
    site,
    page,
    owner,
  }) => {
    const pool = prize({ quantity: 6, codeSource: "pool" });
    const { id, slug } = addCampaign(site.context, owner, {
      prizes: [pool],
      publish: false,
      legalCompany: "",
    });
    const { db } = site.context;
    const row = { campaignId: id, prizeId: currentPrizes(site.context, id)[0].id, batch: 1 };
    db.insert(codes)
      .values([..."ABCDEF"].map((code) => ({ ...row, code })))
      .run();
    db.update(prizes).set({ codeBatch: 1 }).where(eq(prizes.id, row.prizeId)).run();
    publishCampaign(site.context, owner, id);
    const plays = await spinAll(`${site.url}/c/${slug}`, throwAway(5), from("203.0.113.7"));
    await page.goto(plays[3].url);
    await expect(page.getByText("its share of a small stock")).toBeVisible();

    await visit(page, `/campaigns/${id}/entries/suspicious`, hasScripts);
    await page.getByRole("button", { name: "Disqualify all" }).click();
    await expect(toast(page, "took back 3 prizes. 3 codes may have been seen")).toBeVisible();
    await visit(page, `/campaigns/${id}/prizes`, hasScripts);
    await expect(page.getByText("but 3 codes left")).toBeVisible();

    await visit(page, `/campaigns/${id}/entries/suspicious`, hasScripts);
    await page.getByRole("button", { name: "Undo" }).click();
    await expect(toast(page, "Prizes given back: 3 of 3.")).toBeVisible();

    await visit(page, "/account/general", hasScripts);
    await expect(page.getByText('at once changes the organiser of "Spring wheel"')).toBeVisible();
  });
});
