import { isIP } from "node:net";
import type { Transporter } from "nodemailer";
import { MINUTE } from "./clock";
import { explainFailure, MailError, OWN_ACCOUNT, type SmtpFailure } from "./mail-error";
import { NoReply, openSocket } from "./outgoing-http";
import { isLoopback, type Settings } from "./settings";
import { readSmtpUrl } from "./smtp-url";

export type Mail = {
  from: { name: string; address: string };
  to: string;
  replyTo?: string;
  subject: string;
  text: string;
  html: string;
  messageId: string;
  /** Where a mailbox's own Unsubscribe button posts to. */
  unsubscribeUrl?: string;
  attachments: { cid: string; filename: string; content: Buffer }[];
};

export type SendMail = (mail: Mail) => Promise<void>;

/** Both throw `MailError`. `logIn` connects and logs in, and sends nothing. */
export type Smtp = { send: SendMail; logIn(): Promise<void> };

type Sender = Pick<Settings, "publicUrl" | "mailFrom">;
type Account = { host: string; port: number; username: string; password: string };

/** A server that answers byte by byte would never be idle for long enough to time out. */
const MAX_SESSION = 2 * MINUTE;
/** In milliseconds. */
const KEPT_OPEN = 200;

/** The operator's mail server. */
export function openSmtp(smtpUrl: string, sender: Sender): Smtp {
  const read = readSmtpUrl(smtpUrl);
  if (!read) throw new Error("SMTP_URL cannot be read.");
  const { server: url, user: username, password } = read;
  const secure = url.protocol === "smtps:" || url.port === "465";
  const port = Number(url.port || (secure ? 465 : 587));
  const account = { host: url.hostname.replace(/^\[|\]$/g, ""), port, username, password };
  const options = optionsFor(account, sender, { secure, needsTls: port === 587 || username !== "" });
  let pool: Transporter | undefined;
  let [working, closing] = [0, undefined as NodeJS.Timeout | undefined];
  const close = (): void => {
    pool?.close();
    pool = undefined;
  };
  // Mails in a row share their connections. Trying again is left to the job.
  return smtpThrough(async (work) => {
    const { createTransport } = await import("nodemailer");
    pool ??= createTransport({ ...options, pool: true, maxConnections: 10, maxRequeues: 0 });
    clearTimeout(closing);
    working++;
    try {
      await work(pool);
    } catch (error) {
      throw explainFailure(error as SmtpFailure);
    } finally {
      if (--working === 0) closing = setTimeout(close, KEPT_OPEN);
    }
  });
}

/** A mail server that a member has named. Each connection is opened like a webhook's, and only then handed on. */
export function openOwnSmtp(account: Account & { address: string }, settings: Settings): Smtp {
  const sender = { ...settings, mailFrom: account.address };
  const options = optionsFor(account, sender, { secure: account.port === 465, needsTls: true });
  return smtpThrough(async (work) => {
    const { createTransport } = await import("nodemailer");
    const connection = await openSocket(settings, account).catch((error) => {
      throw error instanceof NoReply ? new MailError(`The mail server ${error.message}.`, "held") : error;
    });
    const limit = setTimeout(() => connection.destroy(), MAX_SESSION);
    try {
      await work(createTransport({ ...options, connection }));
    } catch (error) {
      throw explainFailure(error as SmtpFailure, OWN_ACCOUNT);
    } finally {
      clearTimeout(limit);
      connection.destroy();
    }
  });
}

function optionsFor(
  { host, port, username, password }: Account,
  sender: Sender,
  { secure, needsTls }: { secure: boolean; needsTls: boolean },
) {
  const onThisMachine = isLoopback(host);
  return {
    host,
    port,
    name: greetingName(sender),
    secure,
    // A password never crosses a network in the clear, and a local relay needs no certificate.
    requireTLS: !secure && !onThisMachine && needsTls,
    ignoreTLS: !secure && onThisMachine && username === "",
    tls: { rejectUnauthorized: !onThisMachine },
    auth: username ? { user: username, pass: password } : undefined,
    connectionTimeout: 15_000,
    greetingTimeout: 15_000,
    socketTimeout: 30_000,
    disableFileAccess: true,
    disableUrlAccess: true,
  };
}

function smtpThrough(inSession: (work: (transport: Transporter) => Promise<unknown>) => Promise<void>): Smtp {
  return {
    logIn: () => inSession((transport) => transport.verify()),
    send: ({ unsubscribeUrl, ...mail }) =>
      inSession((transport) =>
        transport.sendMail({
          ...mail,
          // As an object, the address is taken whole and never parsed into several.
          to: { name: "", address: mail.to },
          headers: {
            "Auto-Submitted": "auto-generated",
            ...(unsubscribeUrl && {
              // Prepared, so that the address is not folded onto a second line, which some mailboxes miss.
              "List-Unsubscribe": { prepared: true, value: `<${unsubscribeUrl}>` },
              "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
            }),
          },
        }),
      ),
  };
}

/** Nodemailer would say [127.0.0.1] in a container, which some relays turn away. */
function greetingName({ publicUrl, mailFrom }: Sender): string | undefined {
  return [new URL(publicUrl).hostname, mailFrom.split("@")[1]].find(
    (name) => name?.includes(".") && !isIP(name),
  );
}
