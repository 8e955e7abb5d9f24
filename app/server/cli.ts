// Each command loads only what it needs, so that a backup beside the server takes little memory.

import { parseArgs } from "node:util";
import type { Context } from "~/domain/basics/context";
import { loadEnvFile } from "~/platform/env-file";
import { readSettings } from "~/platform/settings";

const USAGE = `Usage: playfair COMMAND

  serve                  Migrate the database and serve the app
  demo [--visits N]      Fill DATA_DIR with sample data, and exit
       [--agency]        The same with an agency's 40 campaigns for 8 clients
  backup FILE            Write the database, uploads and secret to one file; the server may run
  restore FILE           Check a backup and put it into DATA_DIR; --replace sets aside what is there
  clean-up               Remove what is no longer needed; the server does so every six hours
  check-services         Try SMTP, the senders, Stripe and all connections; sends and changes nothing
  reset-password EMAIL   Print a link with which this user can set a new password
  reset-two-factor EMAIL Turn off this user's two-factor login, and log them out
  verify-draw FILE       Repeat a draw from its public record; needs no data folder

Settings come from the environment or from .env.`;

const COMMANDS: Record<string, (context: Context, args: string[], root: URL) => Promise<void>> = {
  async serve(context, args, root) {
    parseArgs({ args });
    await (await import("./serve-command")).serveCommand(context, root);
  },

  async demo(context, args) {
    const options = { visits: { type: "string", default: "3000" }, agency: { type: "boolean" } } as const;
    const { values } = parseArgs({ args, options });
    if (!/^\d{1,8}$/.test(values.visits))
      throw new Error("--visits must be a whole number below 100,000,000.");
    const { fillDemo } = await import("~/domain/operator/demo/fill-demo.server");
    const { email, password } = await fillDemo(context, Number(values.visits), values.agency);
    console.log(`Sample data is in ${context.settings.dataDir}\nLogin:    ${email}`);
    console.log(`Password: ${context.settings.demoPassword ? "as in DEMO_PASSWORD" : password}`);
  },

  async "clean-up"(context, args) {
    parseArgs({ args });
    const { cleanUp } = await import("~/domain/operator/clean-up/clean-up.server");
    for (const [what, count] of Object.entries(await cleanUp(context)))
      console.log(`Removed ${what}: ${count}`);
  },

  async "check-services"(context, args) {
    parseArgs({ args });
    await (await import("./check-services-command")).checkServicesCommand(context);
  },

  async "reset-password"(context, [email]) {
    if (!email) throw new Error("Name the user: playfair reset-password EMAIL");
    const { findUser } = await import("~/domain/companies/accounts/find-user.server");
    const { issueResetLink } = await import("~/domain/companies/accounts/reset-password.server");
    const user = findUser(context, email);
    if (!user) throw new Error(`No account has the address ${email}.`);
    console.log(`This link works once, for an hour:\n${issueResetLink(context, user.id)}`);
  },

  async "reset-two-factor"(context, [email]) {
    if (!email) throw new Error("Name the user: playfair reset-two-factor EMAIL");
    const { findUser } = await import("~/domain/companies/accounts/find-user.server");
    const { resetFactor } = await import("~/domain/companies/accounts/two-factor/set-up.server");
    const user = findUser(context, email);
    if (!user) throw new Error(`No account has the address ${email}.`);
    if (!resetFactor(context, user.id)) throw new Error(`${user.email} has no two-factor login.`);
    console.log(`${user.email} is logged out everywhere, and can log in with the password alone.`);
    if (!context.sendMail) console.log("No mail tells them so, since SMTP_URL is not set.");
  },
};

export async function main([name = "", ...args]: string[], root: URL): Promise<void> {
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command && !["verify-draw", "backup", "restore"].includes(name)) {
    console.log(USAGE);
    process.exitCode = ["", "help", "--help", "-h"].includes(name) ? 0 : 1;
    return;
  }
  try {
    if (name === "verify-draw") return await (await import("./verify-draw-command")).verifyDrawCommand(args);
    loadEnvFile();
    const settings = readSettings(process.env);
    if (!command) {
      // These two must neither make a data folder's database nor migrate it.
      const { backupCommand, restoreCommand } = await import("./backup-commands");
      return await (name === "backup" ? backupCommand : restoreCommand)(settings, args, root);
    }
    const context = (await import("./open-context")).openContext(settings, root);
    await command(context, args, root).finally(() => context.db.$client.close());
  } catch (error) {
    console.error(`playfair: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}
