import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import sharp from "sharp";
import { expect, onTestFinished, test } from "vitest";
import { createApiKey } from "~/domain/companies/accounts/api-keys.server";
import { apiAt } from "../support/api";
import { image, noise, PDF } from "../support/files";
import { addCampaign, addMember, addOwner, general } from "../support/seed";
import { ROOT } from "../support/server";
import { asFields, builtSite } from "../support/site";
import { pageAt } from "../support/visitor";

const site = builtSite();
const LOGO = "upload:image:logo";
const MB = 1024 * 1024;

function open() {
  const owner = addOwner(site.context);
  const campaign = addCampaign(site.context, owner);
  const save = (fields, member = owner) =>
    site
      .as(member)
      .upload(`/campaigns/${campaign.id}/general`, { ...asFields(general()), form: "general", ...fields });
  const logo = () =>
    site.rows("select brand ->> 'logo' as logo from campaigns where id = ?", campaign.id)[0].logo;
  return { owner, campaign, save, logo, link: `${site.url}/c/${campaign.slug}` };
}

const bytesAt = async (path) => Buffer.from(await (await fetch(site.url + path)).arrayBuffer());

test.each([
  ["PNG", () => image().png()],
  ["16-bit PNG", () => image().toColourspace("rgb16").png()],
  ["JPEG", () => image().jpeg({ progressive: true })],
  ["CMYK JPEG", () => image().toColourspace("cmyk").jpeg()],
  ["WebP", () => image().webp()],
])("a %s is accepted, whatever it is called, and served as WebP", async (_, make) => {
  const { save, link } = open();
  expect((await save({ [LOGO]: ["Logo (neu) ü.dat", await make().toBuffer()] })).status).toBe(303);
  const [path] = (await pageAt(link)).match(/\/files\/\w+\/small\.webp/);
  expect(await sharp(await bytesAt(path)).metadata()).toMatchObject({
    format: "webp",
    width: 200,
    height: 80,
  });
});

test("a phone's photo is turned upright, sized, and loses its metadata", async () => {
  const { save, logo } = open();
  const photo = image(4000, 3000)
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Artist: "Private" } });
  await save({ [LOGO]: ["IMG_1.JPG", await photo.jpeg().toBuffer()] });
  for (const [size, format, height] of [
    ["large.webp", "webp", 1920],
    ["mail.png", "png", 480],
    ["share.jpg", "jpeg", 1200],
  ]) {
    const served = await sharp(await bytesAt(`/files/${logo().slice("image:".length)}/${size}`)).metadata();
    expect(served).toMatchObject({ format, height, width: height * 0.75 });
    expect(served.exif).toBeUndefined();
  }
});

test.each([
  ["big.png", async () => Buffer.alloc(25 * MB + 1), "is larger than 25 MB"],
  ["video.mov", async () => Buffer.alloc(40 * MB), "is larger than 25 MB"],
  ["notes.png", async () => "just text", "is not a PNG, JPEG, WebP or SVG image"],
  ["empty.png", async () => "", "is not a PNG, JPEG, WebP or SVG image"],
  [
    "IMG_2.jpg",
    async () => "\0\0\0\x18ftypheic\0\0\0\0mif1heic",
    "is a HEIC photo, which cannot be used here. Export",
  ],
  ["half.png", async () => (await image(900, 900).png().toBuffer()).subarray(0, 200), "is damaged"],
  ["poster.png", () => image(8000, 5001).png().toBuffer(), "has more than 40 megapixels"],
])("%s is refused by name, and the rest of the form is kept", async (name, make, reason) => {
  const { save, logo } = open();
  const reply = await save({ [LOGO]: [name, await make()], seoTitle: "Typed before" });
  const page = await reply.text();
  expect(reply.status).toBe(400);
  expect(page).toContain(`&quot;${name}&quot; ${reason}`);
  expect(page).toContain('value="Typed before"');
  expect(logo()).toBe("initials");
});

test("a photo of nearly 25 MB is taken from a form and from the API, and leaves nothing behind", async () => {
  const { owner, save, logo } = open();
  const photo = await noise(6000, 4000).jpeg({ quality: 93 }).toBuffer();
  expect(photo.length / MB).toBeGreaterThan(20);
  expect((await save({ [LOGO]: ["IMG_3.JPG", photo] })).status).toBe(303);
  const api = await apiAt(site.url, createApiKey(site.context, owner, "Test"));
  const { id } = await api.post("/image", { image: `data:image/jpeg;base64,${photo.toString("base64")}` });
  const hashes = site.rows("select hash from files where 'image:' || id in (?, ?)", logo(), id);
  expect(hashes).toEqual([hashes[0], hashes[0]]);
  expect(spooled()).toEqual([]);
});

test("an upload survives an error in another field", async () => {
  const { save, logo } = open();
  const page = await (await save({ [LOGO]: ["logo.png", await image().png().toBuffer()], name: "" })).text();
  const [, kept] = page.match(/checked="" value="(image:\w+)"/);
  await save({ logo: kept });
  expect(logo()).toBe(kept);
});

test("terms and privacy can be PDFs, which visitors can open", async () => {
  const { save, link } = open();
  const documents = { policySource: "attachments", "upload:pdf:privacyAttachment": ["p.pdf", PDF] };
  const wrong = await save({ ...documents, "upload:pdf:termsAttachment": ["terms.docx", "PK"] });
  expect(await wrong.text()).toContain("&quot;terms.docx&quot; is not a PDF.");
  await save({ ...documents, "upload:pdf:termsAttachment": ["AGB für 2027.pdf", PDF] });
  const [path] = (await pageAt(`${link}/terms`)).match(/\/files\/\w+\/AGB-fur-2027\.pdf/);
  expect((await fetch(site.url + path)).headers.get("content-type")).toBe("application/pdf");
  expect(await bytesAt(path)).toEqual(PDF);
});

test("a file outside one's scope cannot be used, but one already on the campaign can stay", async () => {
  const [mine, theirs] = [open(), open()];
  for (const each of [mine, theirs])
    await each.save({ [LOGO]: ["logo.png", await image().png().toBuffer()] });
  expect(await (await mine.save({ logo: theirs.logo() })).text()).toContain("This file is not available.");

  const member = addMember(site.context, mine.owner, { type: "campaign", campaignId: mine.campaign.id });
  const ownersLogo = mine.logo();
  expect((await mine.save({ logo: ownersLogo }, member)).status).toBe(303);
  await mine.save({ logo: "initials" });
  expect((await mine.save({ logo: ownersLogo }, member)).status).toBe(400);
});

test("bodies have limits, and the refusal states them", async () => {
  const { save } = open();
  const tooMuch = [
    [await site.as().post("/login", { email: "x".repeat(MB) }), "more than 1 MB of text"],
    [await save({ termsText: "x".repeat(MB + 1) }), "more than 1 MB of text"],
    [
      await save({ [LOGO]: ["film.mp4", Buffer.alloc(65 * MB)] }),
      "larger than 64 MB with &quot;film.mp4&quot;",
    ],
  ];
  for (const [reply, limit] of tooMuch) {
    expect(reply.status).toBe(413);
    expect(await reply.text()).toContain(limit);
  }
});

const spooled = () => readdirSync(site.dataDir).filter((name) => name.startsWith(".upload"));

/** A form with one file of `size` bytes, of which the test sends as much as it likes. */
function startUpload(path, size, cookie = "") {
  const start = `--b\r\ncontent-disposition: form-data; name="${LOGO}"; filename="a.png"\r\n\r\n`;
  const end = "\r\n--b--\r\n";
  const socket = connect({ host: "127.0.0.1", port: new URL(site.url).port, allowHalfOpen: true });
  onTestFinished(() => socket.destroy());
  socket.write(
    `POST ${path} HTTP/1.1\r\nhost: ${new URL(site.url).host}\r\ncookie: ${cookie}\r\ncontent-type: multipart/form-data; boundary=b\r\ncontent-length: ${start.length + size + end.length}\r\n\r\n${start}`,
  );
  const send = (bytes) => promisify(socket.write.bind(socket))(Buffer.alloc(bytes));
  return { socket, send, finish: () => socket.write(end) };
}

test("a route without files refuses a large post early, and its answer outlasts the rest of the body", async () => {
  const { socket, send } = startUpload("/login", 60 * MB);
  const answer = text(socket.iterator({ destroyOnReturn: false }));
  await send(3 * MB);
  expect(await answer).toMatch(/^HTTP\/1.1 413 .*\r\nconnection: close\r\n.*larger than 2 MB/is);
  expect(spooled()).toEqual([]);
  await sleep(700);
  await send(30 * MB);
  socket.end();
  expect(await once(socket, "close")).toEqual([false]);
});

test("a company's large posts are read three at a time, and hold up no other company", async () => {
  const [mine, theirs] = [open(), open()];
  const path = `/campaigns/${mine.campaign.id}/general`;
  const uploads = Array.from({ length: 5 }, () => startUpload(path, 2 * MB, mine.owner.cookie));
  for (const { send } of uploads) send(2 * MB);
  await expect.poll(spooled).toHaveLength(3);
  const pdf = Buffer.concat([PDF, Buffer.alloc(2 * MB)]);
  expect((await theirs.save({ "upload:pdf:termsAttachment": ["terms.pdf", pdf] })).status).toBe(303);
  expect(spooled()).toHaveLength(3);

  for (const { finish } of uploads) finish();
  const answers = await Promise.all(uploads.map(({ socket }) => once(socket, "data")));
  expect(answers.map((answer) => String(answer).slice(9, 12))).toEqual(Array(5).fill("400"));
  expect(spooled()).toEqual([]);
});

test("a form that waits for a login keeps its large file on disk until it is sent", async () => {
  const { owner, save, campaign } = open();
  const pdf = Buffer.concat([PDF, Buffer.alloc(MB, "x")]);
  const held = await save({ drawnFor: owner.membershipId, "upload:pdf:termsAttachment": ["t.pdf", pdf] }, {});
  expect(spooled()).toHaveLength(1);
  const cookie = `${owner.cookie}; ${held.headers.get("set-cookie").split(";")[0]}`;
  const id = held.headers.get("location").split("=")[1];
  expect((await site.as({ cookie }).post(`/campaigns/${campaign.id}/general`, { held: id })).status).toBe(
    303,
  );
  const [file] = site.rows("select id from files where company_id = ?", owner.companyId);
  expect((await bytesAt(`/files/${file.id}/t.pdf`)).equals(pdf)).toBe(true);
  expect(spooled()).toEqual([]);
});

test("every route that reads files says that it takes them", () => {
  const readsFiles = /submitImport\(|hasUploads|readPost\([\w.]+, |campaignFile/;
  const routes = readdirSync(join(ROOT, "app/routes"), { recursive: true }).filter((name) =>
    /\.tsx?$/.test(name),
  );
  const that = (pattern) =>
    routes.filter((name) => pattern.test(readFileSync(join(ROOT, "app/routes", name), "utf8")));
  expect(that(/takesFiles: true/)).toEqual(that(readsFiles));
});
