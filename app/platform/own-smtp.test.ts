import { once } from "node:events";
import { SMTPServer } from "smtp-server";
import { expect, onTestFinished, test } from "vitest";
import { readSettings } from "./settings";
import { openOwnSmtp } from "./smtp";

// 127.1 is loopback too, but is held to the rules for a host on the network. The server's certificate is self-signed.
test.each([
  ["127.0.0.1", [], [true]],
  ["127.1", [], []],
  ["127.1", ["STARTTLS"], []],
])("a password for %s, which lacks %j, is sent securely %j", async (host, disabledCommands, sent) => {
  const logins = [];
  const server = new SMTPServer({
    disabledCommands,
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    logger: false,
    onAuth: (_, { secure }, done) => done(null, { user: logins.push(secure) }),
  }).on("error", () => {});
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  const account = {
    host,
    port: server.server.address().port,
    username: "me",
    password: "secret",
    address: "me@example.com",
  };
  const loggingIn = openOwnSmtp(account, readSettings({ ALLOW_PRIVATE_ADDRESSES: "127.0.0.1" })).logIn();
  await (sent.length > 0 ? loggingIn : expect(loggingIn).rejects.toThrow("No secure connection"));
  expect(logins).toEqual(sent);
});
