import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { sha256 } from "~/platform/secrets";
import { newDraw } from "../support/draws";
import { addClient } from "../support/seed";
import { newFolder, playfair, removeFolder } from "../support/server";
import { enterAndSpin, pageAt, post, wordsOf } from "../support/visitor";

test("an entrant sees ticket, date and hash before the draw, and their result and the seed after it", async () => {
  const draw = await newDraw({ name: "春のくじ <b>", terms: { name: "Приз 🎁", quantity: 9 } });
  const site = await draw.serve();
  const play = await enterAndSpin(`${site}/c/${draw.campaign.slug}`, "ana@example.com");
  const [{ ticket, seed }] = draw.rows("select ticket, seed from leads, draws order by id desc");
  expect(await play.words()).toMatch(new RegExp(`1 February 2027 at 12:00.*Your ticket ${ticket}`));
  const link = site + (await play.html()).match(/href="([^"]*\/draws\/[^"]*)"/)[1];
  const page = link.split("?")[0];
  expect(await pageAt(link)).toContain(sha256(seed));
  expect(await pageAt(link)).not.toContain(seed);
  for (const file of ["record.json", "certificate.pdf"])
    expect((await fetch(`${page}/${file}`)).status).toBe(404);

  await draw.runAt();
  const search = async (typed) =>
    pageAt(site + (await post(page, { ticket: typed })).headers.get("location"));
  const html = await search(` ${ticket.toUpperCase()} `);
  expect(wordsOf(html)).toMatch(new RegExp(`Search Rank \\d ${ticket} Winner.*${seed}`));
  expect(await search('"><i>')).toMatch(/&quot;&gt;&lt;i&gt;.*This ticket is not in this draw/);
  const record = await pageAt(`${page}/record.json`);
  expect(JSON.parse(record).tickets).toContainEqual({ ticket });
  expect(html + record).not.toMatch(/Ana Roth|(ana|g\d)@example/);

  const pdf = Buffer.from(await (await fetch(`${page}/certificate.pdf`)).arrayBuffer());
  expect(pdf.subarray(0, 5).toString()).toBe("%PDF-");
  expect(pdf.includes(Buffer.from("春のくじ", "utf16le").swap16())).toBe(true);
});

test("a certificate has the logo, and is in the client's language unless its link names a visitor's", async () => {
  const draw = await newDraw();
  const { context, owner, campaign, prizeId } = draw;
  const clientId = addClient(context, owner);
  draw.sql("update clients set language = 'de'");
  changeCampaign(context, owner, campaign.id, ({ brand }) => ({
    clientId,
    brand: { ...brand, logo: "art:hot-beverage" },
  }));
  await draw.runAt();
  const url = `${await draw.serve()}/c/${campaign.slug}/draws/${prizeId}/certificate.pdf`;
  expect(await pageAt(url, { "accept-language": "en" })).toMatch(/\/Lang \(de\)/);
  expect(await pageAt(`${url}?lang=en`)).toMatch(/\/Lang \(en\)/);
  expect(await pageAt(url)).toContain("/Subtype /Image");
});

test("an entrant who has yet to confirm is told that the ticket counts only then", async () => {
  const draw = await newDraw({ entrants: 0 });
  const play = await enterAndSpin(`${await draw.serve()}/c/${draw.campaign.slug}`, "ana@example.com");
  draw.sql("update leads set confirmation = 'pending'");
  expect(await play.words()).toContain("your ticket counts once you have confirmed");
  expect(await play.words()).toContain("Do so before the draw");
  expect(await play.words()).not.toContain("You are in the draw");
  draw.sql("update leads set confirmation = 'expired'");
  expect(await play.words()).toContain("your entry is not in the draw");
});

test("verify-draw needs no data folder, reads a record however it was saved, and fails an altered one", async () => {
  const draw = await newDraw();
  await draw.runAt();
  const record = await draw.record();
  const folder = newFolder();
  onTestFinished(() => removeFolder(folder));
  async function verify(content) {
    writeFileSync(join(folder, "draw.json"), content);
    const run = playfair(["verify-draw", join(folder, "draw.json")], { DATA_DIR: join(folder, "data") });
    return `${await run.exited} ${run.output}`;
  }
  const json = JSON.stringify(record);
  expect(await verify(json)).toMatch(new RegExp(`^0 Verified[^]*Winner +${record.winners[0].ticket}`));
  expect(await verify(Buffer.from(`\ufeff${json}`, "utf16le"))).toMatch(/^0 Verified/);
  expect(await verify(JSON.stringify({ ...record, winners: [] }))).toMatch(/^1 .*fails verification/);
  expect(await verify(json.slice(0, 200))).toMatch(/^1 .*cut short/);
  expect(existsSync(join(folder, "data"))).toBe(false);
});
