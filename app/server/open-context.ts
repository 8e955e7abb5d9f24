import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Context } from "~/domain/basics/context";
import { LISTENERS } from "~/domain/worker/listeners.server";
import { openFileStore } from "~/platform/file-store";
import { createLog } from "~/platform/log";
import { secureRandom } from "~/platform/random";
import { loadSecret } from "~/platform/secrets";
import type { Settings } from "~/platform/settings";
import { openSmtp } from "~/platform/smtp";
import { openDatabase } from "~db/connection";

/** Opens the data folder, making it and migrating it as needed. `root` is the package's folder. */
export function openContext(settings: Settings, root: URL): Context {
  const { dataDir, smtpUrl } = settings;
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  return {
    db: openDatabase(join(dataDir, "playfair.db"), fileURLToPath(new URL("db/migrations", root))),
    now: Date.now,
    random: secureRandom,
    settings,
    secret: loadSecret(dataDir),
    files: openFileStore(dataDir),
    log: createLog(settings),
    sendMail: smtpUrl ? openSmtp(smtpUrl, settings).send : undefined,
    listeners: LISTENERS,
  };
}
