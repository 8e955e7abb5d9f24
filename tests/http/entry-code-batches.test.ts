import { describe, expect, test } from "vitest";
import { concernsOf } from "~/domain/builder/attention/attention.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { batchesOf, generateCodes, setWithdrawn } from "~/domain/leads/entry-codes/batches.server";
import { POSSIBLE_CODES } from "~/domain/leads/entry-codes/code-text";
import { exportEntryCodes } from "~/domain/leads/entry-codes/export-entry-codes.server";
import { importEntryCodes, previewEntryCodes } from "~/domain/leads/entry-codes/import-entry-codes.server";
import { lookUpCode } from "~/domain/leads/entry-codes/look-up-code.server";
import { runDueJobs } from "~/domain/worker/job-runner.server";
import { MINUTE } from "~/platform/clock";
import { textOf, withCodes } from "../support/entry-codes-world";
import { asked, file } from "../support/lists";
import { addCampaign, addEntryCodes } from "../support/seed";
import { newWorld } from "../support/world";

describe("batches", () => {
  test("generated codes differ, cannot be misread, spread evenly, and have their links", async () => {
    const { edit, context, campaign } = await withCodes();
    const { id } = edit(generateCodes, { size: 4200, name: "Lids" });
    expect(() => edit(exportEntryCodes, id)).toThrow("not ready");
    await runDueJobs(context);
    const [header, ...lines] = (await textOf(edit(exportEntryCodes, id))).trim().split("\r\n");
    const rows = lines.map((line) => JSON.parse(`[${line}]`));
    expect(header).toBe('"Code","Link"');
    expect(new Set(rows.map(([code]) => code)).size).toBe(4200);
    expect(rows.filter(([code]) => !/^([234679CDFHJKMNPRTVWXY]{4}(-|$)){3}$/.test(code))).toEqual([]);
    const [code, link] = rows[0];
    expect(link).toBe(
      `${context.settings.publicUrl}/c/${campaign.slug}?code=${code.replaceAll("-", "")}&src=qr`,
    );
    for (const place of [0, 1, 2, 3, 5, 13]) {
      const counts = new Map();
      for (const [each] of rows) counts.set(each[place], (counts.get(each[place]) ?? 0) + 1);
      expect(counts.size).toBe(21);
      expect(Math.max(...counts.values())).toBeLessThan(260);
    }
    expect(POSSIBLE_CODES.toPrecision(2)).toBe("7.4e+15");
  });

  test.each(["generated", "imported"])("a batch that is %s goes on where it broke off", async (origin) => {
    const { edit, context, rows, enter, pass, campaign } = await withCodes();
    const list = Array.from({ length: 1200 }, (_, i) => `é-${i}x`);
    if (origin === "generated") edit(generateCodes, { size: 1200, name: "" });
    else await edit(importEntryCodes, file(`Code\n${list.join("\n")}`));
    context.db.$client.exec(
      "create trigger breaks before insert on entry_codes when (select count(*) from entry_codes) > 700 begin select raise(abort, 'gone'); end",
    );
    await runDueJobs({ ...context, log: { ...context.log, warn() {}, error() {} } });
    expect(batchesOf(context, campaign.id)[0]).toMatchObject({ state: "filling", filled: 500 });
    const [{ code }] = rows("select code from entry_codes where batch_id = 2");
    expect(await enter("ana@example.com", code)).toMatch(/^400/);

    context.db.$client.exec("drop trigger breaks");
    pass(MINUTE);
    await runDueJobs(context);
    const stored = rows("select printed from entry_codes where batch_id = 2").map(({ printed }) => printed);
    expect(stored.sort()).toEqual(origin === "imported" ? list.sort() : list.map(() => null));
    expect(await enter("ana@example.com", code)).toBe(303);
    expect(rows("select id from waiting_files")).toEqual([]);
  });

  test("an import asks about codes that are typed the same, known or untypable, and warns of a pattern", async () => {
    const { edit, codes } = await withCodes();
    const list = file(
      `Nr;Teilnahmecode\n1;AB-0X\n2;abox\n3;AB-0X\n4;${codes[0]}\n5;${"X7".repeat(21)}\n6;CD-1Y`,
    );
    const { review, first } = await edit(previewEntryCodes, list);
    expect(asked(review).sort()).toEqual(["broken_rows", "known_codes", "repeats", "twins"]);
    expect(first).toEqual(["AB-0X", "CD-1Y"]);
    await expect(edit(importEntryCodes, list)).rejects.toThrow("Nothing was imported");

    const notesOn = async (all) =>
      (await edit(previewEntryCodes, file(all.join("\n")))).review.remarks.join();
    expect(await notesOn(Array.from({ length: 200 }, (_, i) => `SUMMER-2027-${1000 + i}`))).toContain(
      "can guess",
    );
    const other = newWorld({ seed: 2 });
    const random = await addEntryCodes(
      other.context,
      other.owner,
      addCampaign(other.context, other.owner).id,
      200,
    );
    expect(await notesOn(random)).toBe("");
  });

  test("a withdrawn batch is refused until it is restored, or its codes come again in another", async () => {
    const { edit, enter, codes, context, campaign, owner } = await withCodes();
    const concerns = () =>
      concernsOf(context, getCampaign(context, owner, campaign.id, "view")).map(({ key }) => key);
    edit(setWithdrawn, 1, true);
    expect(await enter("ana@example.com", codes[0])).toBe(
      "400 This code has been withdrawn. Use another one, or contact the organiser.",
    );
    expect(concerns()).toEqual(["codes"]);
    await edit(importEntryCodes, file(`Code\n${codes[0]}\n${codes[1]}`));
    await runDueJobs(context);
    expect(await enter("ana@example.com", codes[0])).toBe(303);
    expect(edit(lookUpCode, codes[2]).state).toBe("withdrawn");
    edit(setWithdrawn, 1, false);
    expect(await enter("ben@example.com", codes[2])).toBe(303);
    expect(batchesOf(context, campaign.id)).toMatchObject([
      { size: 2, spent: 1 },
      { size: 3, spent: 1 },
    ]);
    expect(concerns()).toEqual([]);
  });
});

test("withdrawn codes use up a network's guesses", async () => {
  const { edit, enter, codes } = await withCodes();
  edit(setWithdrawn, 1, true);
  for (let i = 0; i < 20; i++) expect(await enter("ana@example.com", codes[0])).toContain("withdrawn");
  expect(await enter("ana@example.com", codes[0])).toMatch(/^429/);
});
