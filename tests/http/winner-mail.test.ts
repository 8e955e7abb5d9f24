import { expect, onTestFinished, test } from "vitest";
import { enqueueJob } from "~/domain/basics/jobs/enqueue-job.server";
import { mailSchema } from "~/domain/campaigns/mail-schema";
import { listDeliveryLog, previewMail } from "~/domain/mail/delivery-log.server";
import { saveMail } from "~/domain/mail/save-mail.server";
import { runDueJobs } from "~/domain/worker/job-runner.server";
import { takeJob } from "~/domain/worker/run-job.server";
import { DAY, MINUTE } from "~/platform/clock";
import { campaignWithMail } from "../support/mail-world";
import { people } from "../support/scripted-entrant";
import { addCampaign, prize } from "../support/seed";
import { startSmtp } from "../support/smtp";
import { enterAndSpin, startPlay } from "../support/visitor";
import { newWorld } from "../support/world";

async function open(details = {}) {
  const smtp = await startSmtp();
  onTestFinished(smtp.stop);
  const world = newWorld({ env: { SMTP_URL: smtp.url, MAIL_FROM: "games@example.com" } });
  const campaign = addCampaign(world.context, world.owner, details);
  const url = `${await world.serve()}/c/${campaign.slug}`;
  const runJobsAfter = (wait = MINUTE, context = world.context) => {
    world.pass(wait);
    return runDueJobs(context);
  };
  const deliveryLog = () => listDeliveryLog(world.context, world.owner, campaign.id, 1).rows;
  return { ...world, smtp, campaign, url, runJobsAfter, deliveryLog };
}

test("among winners and others, exactly those with an award get a mail, each with their own code", async () => {
  const { url, smtp, rows, pass, runJobsAfter } = await campaignWithMail({
    prizes: [prize({ quantity: 100, otherOdds: "3" })],
    rules: { networks: "event" },
  });
  const toldTheyWon = [];
  for (const email of people(30)) {
    const play = await startPlay(url);
    pass(5000);
    await play.enter(email);
    await play.move();
    if ((await play.words()).includes("You won!")) toldTheyWon.push(email);
  }
  await runJobsAfter();
  await runJobsAfter(DAY);
  const winners = rows("select email, code from awards join leads on leads.id = lead_id");
  expect(winners.length).toBeGreaterThan(3);
  expect(winners.length).toBeLessThan(20);
  expect(smtp.mails.flatMap((mail) => mail.recipients).sort()).toEqual(toldTheyWon.sort());
  for (const { email, code } of winners) expect(smtp.to(email)[0].text).toContain(code);
});

test("a job sends nothing unless its award stands", async () => {
  const { url, smtp, rows, context, campaign, runJobsAfter } = await open();
  await enterAndSpin(url, "ana@example.com");
  context.db.$client.exec("update awards set status = 'revoked'");
  enqueueJob(context, { kind: "winner-mail", subject: "999", campaignId: campaign.id });
  await runJobsAfter();
  expect(smtp.mails).toEqual([]);
  expect(rows("select state from jobs where kind like '%-mail'")).toEqual([
    { state: "skipped" },
    { state: "skipped" },
  ]);
});

test("mail goes to the address as it was typed, and not before the wheel has had time to stop", async () => {
  const { url, smtp, runJobsAfter } = await open();
  await enterAndSpin(url, "Ana.Roth+x@gmail.com");
  await runJobsAfter(5000);
  expect(smtp.mails).toEqual([]);
  await runJobsAfter(5000);
  expect(smtp.mails.map((mail) => mail.recipients)).toEqual([["Ana.Roth+x@gmail.com"]]);
});

test("a winner's name stays text in the subject, the body and the headers", async () => {
  const { url, smtp, context, owner, campaign, runJobsAfter } = await open();
  const mail = {
    subject: "For {{Winner name}}",
    body: "Hi {{winner name}}, [claim]({{Link}}) <b>now</b>",
    replyTo: "team@example.com",
  };
  saveMail(context, owner, campaign.id, mailSchema.parse({ ...mail, senderName: 'A "B" <c@example.com>' }));
  const name = "<script>x</script> [a](https://example.org) {{Link}} $&";
  await enterAndSpin(url, "ana@example.com", { name: `${name}\r\nBcc: eve@example.com` });
  await runJobsAfter();

  const [sent] = smtp.mails;
  expect(sent.recipients).toEqual(["ana@example.com"]);
  expect(sent.subject).toBe(`For ${name} Bcc: eve@example.com`);
  expect(sent.from).toEqual({ name: 'A "B" <c@example.com>', address: "games@example.com" });
  expect(sent.replyTo[0].address).toBe("team@example.com");
  expect(sent.html).toContain("Hi &lt;script&gt;x&lt;/script&gt; [a](https://example.org) {{Link}} $&amp;");
  expect(sent.html).toMatch(/<a href="http:[^"]+\/win\/\w{26}\?key=\w{20}">claim<\/a> &lt;b&gt;now/);
  expect(sent.text).toContain(`Hi ${name}`);
});

test("a placeholder that does not exist is refused", () => {
  const { error } = mailSchema.safeParse({ senderName: "A", subject: "Hi", body: "{{First name}}" });
  expect(error.issues).toMatchObject([
    { path: ["body"], message: "There is no placeholder {{First name}}." },
  ]);
});

test("without SMTP, mail waits in the delivery log, and goes out once SMTP is set up", async () => {
  const { url, smtp, context, owner, campaign, runJobsAfter, deliveryLog } = await open();
  await enterAndSpin(url, "ana@example.com");
  await runJobsAfter(7 * DAY, { ...context, sendMail: undefined });
  expect(deliveryLog()).toMatchObject([{ to: "ana@example.com", state: "waiting", error: null }]);
  expect((await previewMail(context, owner, campaign.id, deliveryLog()[0].id)).html).toContain(
    '<img src="/art/hot-beverage.png"',
  );
  await runJobsAfter();
  expect(smtp.mails).toHaveLength(1);
  expect(deliveryLog()).toMatchObject([{ state: "done" }]);
});

test("a mail that is put off is tried again later, and the reason holds no address", async () => {
  const { url, smtp, runJobsAfter, deliveryLog } = await open();
  await enterAndSpin(url, "ana@example.com");
  smtp.refuseWith = 451;
  await runJobsAfter();
  expect(deliveryLog()).toMatchObject([
    { state: "waiting", error: "The mail server asked to try later (451)." },
  ]);
  smtp.refuseWith = undefined;
  await runJobsAfter(1000);
  expect(smtp.mails).toHaveLength(0);
  await runJobsAfter();
  expect(smtp.mails).toHaveLength(1);
});

test.each([
  [550, 1],
  [451, 12],
])("a mail that always gets a %i fails visibly after %i attempts", async (code, attempts) => {
  const { url, smtp, rows, runJobsAfter, deliveryLog } = await open();
  await enterAndSpin(url, "ana@example.com");
  smtp.refuseWith = code;
  for (let day = 0; day < 14; day++) await runJobsAfter(DAY);
  expect(deliveryLog()).toMatchObject([{ state: "failed", error: expect.stringContaining(`${code}`) }]);
  expect(rows("select kind, attempts from jobs where kind like '%-mail' order by id")).toMatchObject([
    { kind: "winner-mail", attempts },
    { kind: "attention-mail" },
  ]);
});

test("a job whose process died is run when its lease ends, and not before", async () => {
  const { url, smtp, context, pass, runJobsAfter } = await open();
  await enterAndSpin(url, "ana@example.com");
  pass(MINUTE);
  expect(takeJob(context, ["winner-mail"])).toBeDefined();
  await runJobsAfter(19_000);
  expect(smtp.mails).toHaveLength(0);
  await runJobsAfter(1000);
  expect(smtp.mails).toHaveLength(1);
});

test("the owner hears of a winner if they ask to, and of a sold-out prize always", async () => {
  const { url, smtp, owner, runJobsAfter } = await open({
    notifyTeam: true,
    prizes: [prize({ quantity: 1 })],
  });
  await enterAndSpin(url, "ana@example.com");
  await runJobsAfter();
  expect(smtp.to(owner.email).map((mail) => mail.subject)).toEqual([
    "New winner in Spring wheel",
    '"Free coffee" is sold out',
  ]);
});
