import {
  test as base,
  expect,
  expectAccessible,
  press,
  toast,
  visit,
  withScriptsOnAndOff,
} from "../support/browser";
import { addCampaign, addClient, addMember } from "../support/seed";
import { enterAndSpin } from "../support/visitor";

const test = base.extend({
  serverEnv: [{ SMTP_URL: "", ALLOW_PRIVATE_ADDRESSES: "127.0.0.1" }, { scope: "worker" }],
});

withScriptsOnAndOff((hasScripts) => {
  test("on a server without SMTP, a client's sender mails the winner and the named member", async ({
    page,
    site,
    owner,
  }) => {
    const { context, smtp } = site;
    const clientId = addClient(context, owner, "Bakery");
    const campaign = addCampaign(context, owner, { clientId });
    const baker = addMember(context, owner, { type: "company", clientId });
    await visit(page, "/account/senders", hasScripts);
    await page.getByRole("link", { name: "Set up: Bakery" }).click();
    const typed = { "From address": "win@bakery.example", "SMTP host": "127.0.0.1", Port: `${smtp.port}` };
    for (const [label, value] of Object.entries({
      ...typed,
      "User name": "bakery",
      Password: "not this one",
    }))
      await page.getByRole("dialog").getByLabel(label).fill(value);
    await press(page, "Send test and save");
    await expect(page.getByText("refused the user name or the password").first()).toBeVisible();
    if (hasScripts) await expectAccessible(page);
    await page.getByLabel("Password").fill(smtp.password);
    await press(page, "Send test and save");
    await expect(toast(page, "Sender saved")).toBeVisible();

    await visit(page, `/campaigns/${campaign.id}/emails`, hasScripts);
    await expect(page.getByText("Mail leaves from win@bakery.example")).toBeVisible();
    await page.getByLabel("Notify the team").check();
    await page.getByRole("group", { name: "Who is notified" }).getByLabel("Tim Frei").check();
    await press(page, "Save changes");
    await expect(toast(page, "saved")).toBeVisible();
    const winner = `${campaign.id}@example.com`;
    await enterAndSpin(`${site.url}/c/${campaign.slug}`, winner);
    for (const reader of [baker.email, winner])
      expect((await smtp.waitFor(reader)).from.address).toBe("win@bakery.example");
  });
});
