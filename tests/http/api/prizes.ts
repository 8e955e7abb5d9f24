import { expect, test } from "vitest";
import { addCampaign, prize as seededPrize } from "../../support/seed";
import { enterAndSpin, pageAt, post } from "../../support/visitor";
import { apiWorld } from "./api-world";

test("an import refuses where the screen would ask, and takes the answer as a parameter", async () => {
  const { api, context, owner, rows } = await apiWorld();
  const { id } = addCampaign(context, owner, {
    publish: false,
    prizes: [seededPrize({ odds: "10", codeSource: "pool" })],
  });
  const [{ id: prizeId }] = await api.get(`/dashboard/${id}/prizes`);
  const formWith = (text) => {
    const form = new FormData();
    form.set("file", new Blob([text]), "list.csv");
    return form;
  };

  const [prizes, kites] = [`/dashboard/${id}/prizes/import`, formWith("Name,Quantity,Chance\nKite,9,0.5")];
  expect(await api.send("POST", prizes, kites)).toMatchObject({
    status: 400,
    errors: [{ field: "chance_unit", message: expect.stringMatching(/Row 2: 0.5.*percent.*or share/) }],
  });
  expect(await api.post(`${prizes}?chance_unit=percent`, kites)).toEqual({
    imported: 1,
    notes: [expect.any(String)],
  });
  expect(rows("select odds_of from prizes where name = 'Kite'")).toEqual([{ odds_of: 200 }]);

  const [codes, cards] = [`/prize/${prizeId}/codes/import`, formWith("Code,PIN\nK-1,0412\n#REF!,7733")];
  for (const query of ["", "?error_cells=whatever"])
    expect((await api.send("POST", codes + query, cards)).errors).toMatchObject([{ field: "error_cells" }]);
  expect(await api.post(`${codes}?error_cells=leave-out`, cards)).toEqual({
    imported: 1,
    notes: [expect.stringContaining('Row 3: "#REF!"')],
  });
  expect(rows("select code, pin from codes")).toEqual([{ code: "K-1", pin: "0412" }]);
});

test("a parcel is followed from its win to its tracking link, and accounted for", async () => {
  const { api, context, owner, origin, rows } = await apiWorld();
  const { id, slug } = addCampaign(context, owner);
  const at = `/campaign/${id}`;
  const changes = { delivery: "post", value_type: "EUR", amount: 19.9, barcode: null };
  expect(await api.put(`/prize/${rows("select id from prizes")[0].id}`, changes)).toMatchObject({
    delivery: "post",
  });
  const address = {
    ship_name: "Ana",
    ship_street: "Weg 1",
    ship_postcode: "1",
    ship_city: "Bern",
    ship_country: "CH",
  };
  for (const name of ["ana", "ben"]) {
    const result = await (await enterAndSpin(`${origin}/c/${slug}`, `${name}@example.com`)).html();
    await post(origin + /\/c\/[^"]+\/win\/[^"]+/.exec(result)[0], address);
  }
  expect((await api.get(`${at}/awards`))[0]).toMatchObject({ delivery: "post", ship_to: { city: "Bern" } });
  expect(await api.get(`${at}/parcels/export?format=csv`)).toContain('"Ana","Weg 1"');
  const wrong = await api.send("POST", `${at}/awards/1/send`, { tracking_url: "99.12.3456" });
  expect(wrong.errors[0].field).toBe("tracking_url");
  const sent = await api.post(`${at}/awards/1/send`, { tracking_url: "post.example/1" });
  expect(sent).toMatchObject({ state: "redeemed", tracking_url: "https://post.example/1" });
  const form = new FormData();
  form.set("file", new File(["Award;Tracking link\n2;https://post.example/2"], "sent.csv"));
  expect((await api.post(`${at}/parcels/import`, form)).imported).toBe(1);
  expect(await api.get(`${at}/prize_accounts`)).toMatchObject([
    { stock: 5, won: 2, delivered: 2, left: 3, values: [{ currency: "EUR", delivered: 39.8 }] },
  ]);
  expect(await api.get(`${at}/prize_accounts/export?format=csv`)).toContain('"39.8"');
});

test("branches get their PINs, and the embed its paths, devices and tab", async () => {
  const { api, context, owner, origin } = await apiWorld();
  const at = `/campaign/${addCampaign(context, owner).id}`;
  const [branch] = await api.post(`${at}/branches`, { names: ["Bern"] });
  expect((await api.post(`${at}/branches/${branch.id}/pin`))[0].pin).not.toBe(branch.pin);
  await api.delete(`${at}/branches/${branch.id}`);
  expect(await api.get(`${at}/branches`)).toEqual([]);

  expect((await api.send("PUT", `${at}/embed`, { paths: ["shop"] })).errors[0].field).toBe("paths");
  await api.put(`${at}/embed`, { trigger: "exit", paths: ["https://a.example/für/*", "!/a+b"], tab: true });
  await api.put(`${at}/embed`, { devices: "touch" });
  const embed = await api.get(`${at}/embed`);
  expect(embed).toMatchObject({
    trigger: "exit",
    paths: ["/f%C3%BCr/*", "!/a+b"],
    devices: "touch",
    tab: true,
  });
  const file = await pageAt(origin + /\/c\/[^"]+/.exec(embed.script_tag)[0]);
  expect(file).toContain('"trigger":"exit","paths":"/f%C3%BCr/* !/a+b","devices":"touch","tab":"on"');
});
