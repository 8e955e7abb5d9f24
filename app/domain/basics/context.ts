import type { Clock } from "~/platform/clock";
import type { FileStore } from "~/platform/file-store";
import type { Log } from "~/platform/log";
import type { Random } from "~/platform/random";
import type { Settings } from "~/platform/settings";
import type { SendMail } from "~/platform/smtp";
import type { Database } from "~db/connection";

/** The outside world, as every operation receives it. */
export type Context = {
  db: Database;
  now: Clock;
  random: Random;
  settings: Settings;
  secret: string;
  files: FileStore;
  log: Log;
  /** The server's own, and absent without SMTP_URL. About a campaign's mail, ask `canMail`. */
  sendMail?: SendMail;
  /** The built server's thread for heavy reads. Use it through `readAside`. */
  reader?: (name: string, args: unknown[]) => Promise<unknown>;
  /** What follows from each kind of event. `emit` knows the events' types. */
  listeners: Record<string, ((context: Context, event: never) => void)[]>;
};
