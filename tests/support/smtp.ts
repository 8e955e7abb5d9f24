import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import PostalMime from "postal-mime";
import { SMTPServer } from "smtp-server";

/**
 * A real SMTP server on loopback. Set `refuseWith` to a reply code or a whole reply to make it turn mail
 * down, and `refuseAt` to the step at which it does.
 */
export async function startSmtp(port = 0) {
  const smtp = { mails: [], refuseWith: undefined, refuseAt: "RCPT TO", password: "s3cret pass#word" };
  function refusal(step, address) {
    if (!smtp.refuseWith || smtp.refuseAt !== step) return undefined;
    const [, code, text] = /^(\d+) ?(.*)/.exec(smtp.refuseWith);
    return Object.assign(new Error(text || `No mail for ${address}`), { responseCode: Number(code) });
  }
  const server = new SMTPServer({
    authOptional: true,
    allowInsecureAuth: true,
    onAuth: ({ username, password }, _session, done) =>
      password === smtp.password ? done(null, { user: username }) : done(new Error("Wrong password")),
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 100,
    onConnect: (_session, done) => done(refusal("CONN")),
    onMailFrom: ({ address }, _session, done) => done(refusal("MAIL FROM", address)),
    onRcptTo: ({ address }, _session, done) => done(refusal("RCPT TO", address)),
    async onData(stream, { envelope, hostNameAppearsAs }, done) {
      const bytes = await buffer(stream).catch(() => undefined);
      if (!bytes) return done(new Error("The mail was cut off."));
      if (refusal("DATA")) return done(refusal("DATA"));
      const mail = await PostalMime.parse(bytes);
      smtp.mails.push({
        ...mail,
        greeting: hostNameAppearsAs,
        recipients: envelope.rcptTo.map((to) => to.address),
      });
      done();
    },
  });
  // A sender that is killed drops its connection.
  server.on("error", () => {});
  await once(server.listen(port, "127.0.0.1"), "listening");
  return Object.assign(smtp, {
    url: `smtp://127.0.0.1:${server.server.address().port}`,
    port: server.server.address().port,
    to: (address) => smtp.mails.filter((mail) => mail.recipients.includes(address)),
    /** The first mail to this address, once it is there. The test's own time limit ends the wait. */
    async waitFor(address) {
      while (smtp.to(address).length === 0 && server.server.listening) await sleep(25);
      return smtp.to(address)[0];
    },
    stop: () => new Promise((closed) => server.close(closed)),
  });
}
