import { once } from "node:events";
import { SMTPServer } from "smtp-server";
import { expect, onTestFinished, test } from "vitest";
import { readSettings } from "./settings";
import { openSmtp } from "./smtp";

test.each([
  ["20%less", "20%less"],
  ["a#b/c?d@e:f g", "a#b/c?d@e:f g"],
  ["123#456", "123#456"],
  ["20%25%23", "20%#"],
])("the SMTP password %s reaches the server as %s", async (typed, password) => {
  const logins = [];
  const server = new SMTPServer({
    allowInsecureAuth: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    onAuth: ({ username, password }, _, done) => done(null, { user: logins.push([username, password]) }),
    onData: (stream, _, done) => stream.on("end", done).resume(),
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  const settings = readSettings({
    SMTP_URL: `smtp://me@example.com:${typed}@127.0.0.1:${server.server.address().port}`,
  });
  await openSmtp(settings.smtpUrl, settings).send({
    from: "me@example.com",
    to: "you@example.com",
    text: "Hello",
  });
  expect(logins).toEqual([["me@example.com", password]]);
});
