/**
 * What becomes of a mail that did not go out. It is `held` if the fault is the relay's or the sender's,
 * which the operator can mend, and `refused` if it lies with this mail or its address.
 */
export type MailFate = "held" | "later" | "refused";

/** Its message is fit to store and show: a server's own reply may quote the address. */
export class MailError extends Error {
  constructor(
    message: string,
    readonly fate: MailFate,
  ) {
    super(message);
  }
}

export type SmtpFailure = {
  code?: string;
  responseCode?: number;
  response?: string;
  command?: string;
  message?: string;
};

/** Enhanced status codes that blame the recipient's address or mailbox. */
const ADDRESS = /^5\.1\.(1|2|3|10)$/;
const MAILBOX = /^5\.2\.[123]$/;

/** How a message names the settings that its reader can mend. */
const OPERATORS_ACCOUNT = {
  server: "The mail server in SMTP_URL",
  login: "the login in SMTP_URL",
  sender: "the sender in MAIL_FROM",
};

export const OWN_ACCOUNT: typeof OPERATORS_ACCOUNT = {
  server: "The mail server",
  login: "the user name or the password",
  sender: "the From address",
};

/** The first that fits. Many servers send no enhanced code, or a vague one, so their words count too. */
const relayFaults = (sender: string): { status?: RegExp; words?: RegExp; says: string }[] => [
  {
    status: /^5\.4\.5$/,
    words: /(daily|hourly|sending)\b.{0,200}\b(quota|limit)/i,
    says: "has reached its sending quota",
  },
  { words: /\brelay(ing)?\b/i, says: "does not relay mail for this server" },
  { status: /^5\.1\.[78]$/, words: /\bsender\b|not verified/i, says: `refused ${sender}` },
  { status: /^5\.7\./, says: "refused mail by its policy, as for SPF or DMARC" },
];

export function explainFailure(
  { code, responseCode, response = "", command, message = "" }: SmtpFailure,
  { server, login, sender } = OPERATORS_ACCOUNT,
): MailError {
  if (code === "EAUTH" || [530, 534, 535].includes(responseCode ?? 0))
    return new MailError(`The mail server refused ${login}.`, "held");
  // A certificate that is not valid comes as an error of the socket.
  if (code === "ETLS" || (code === "ESOCKET" && /certificate|\bSSL\b/.test(message)))
    return new MailError("No secure connection to the mail server.", "held");
  if (!responseCode) return new MailError(`${server} could not be reached (${code}).`, "held");

  const status = /^\d{3}[ -]#?(\d\.\d+\.\d+)/.exec(response)?.[1] ?? "";
  const because = (says: string, fate: MailFate) =>
    new MailError(`The mail server ${says} (${`${responseCode} ${status}`.trim()}).`, fate);
  if (responseCode < 500) return because("asked to try later", "later");
  const isAboutThisMail = command === "RCPT TO" || command === "DATA";
  if (isAboutThisMail && ADDRESS.test(status)) return because("does not know this address", "refused");
  if (isAboutThisMail && MAILBOX.test(status))
    return because("says that this mailbox takes no mail", "refused");

  const text = response.replace(/(?<!\S)\S+@\S+/g, "");
  const fault = relayFaults(sender).find((each) => each.status?.test(status) || each.words?.test(text));
  if (fault) return because(fault.says, "held");
  if (isAboutThisMail) return because("refused this mail", "refused");
  return because(command === "MAIL FROM" ? `refused ${sender}` : "refused this server", "held");
}
