import { cleanLine } from "~/domain/basics/text/typed-text";

export type Origin = { source: string; utm: UtmTags | null };

/** What a request tells of who made it and where they came from. None of it is stored as it is. */
export type Caller = {
  address: string;
  userAgent: string;
  /** Without the question mark. */
  query: string;
  /** The host of another site's page that linked here. */
  referrer?: string;
  isFramed?: boolean;
  /** Tells those apart who share a kiosk's tablet. */
  kioskPlayer?: string;
};

const MAX_TAG = 100;
export const MAX_SOURCE = 60;

const NAMES = new Map([
  ["direct", "Direct"],
  ["qr", "QR code"],
  ["embed", "Embed"],
  ["kiosk", "Kiosk"],
  ["other", "Other"],
]);

export const sourceName = (source: string): string => NAMES.get(source) ?? source;

/** The source that the link itself names, if it names one, and its UTM tags. */
export function readLink(query: string): { source?: string; utm: UtmTags | null } {
  if (!query) return { utm: null };
  const utm: UtmTags = {};
  let marked: string | undefined;
  for (const [name, text] of new URLSearchParams(mendQuery(query))) {
    const tag = UTM_TAGS.find((each) => each === name.toLowerCase());
    const value = cut(cleanLine(text), MAX_TAG);
    if (tag && value) utm[tag] ??= value;
    if (name === "src") marked ??= value === "qr" ? value : namedSource(value);
  }
  const source = marked ?? (utm.utm_source && cut(utm.utm_source.toLowerCase(), MAX_SOURCE));
  return { source, utm: Object.keys(utm).length > 0 ? utm : null };
}

/**
 * Undoes what pasting does to a query: HTML's `&amp;`, a second question mark before added tags, our own
 * names in capitals, and the sentence's punctuation after the last value.
 */
export function mendQuery(query: string): string {
  const mended = query
    .replace(/(^|&)(amp(;|%3B))+/gi, "$1")
    .replace(/\?(?=(utm_[a-z]+|src|lang|[a-z]+clid)=)/gi, "&")
    .replace(/(?<=^|&)(lang|src)=[a-z]+/gi, (pair) => pair.toLowerCase());
  const last = mended.slice(mended.lastIndexOf("&") + 1);
  const punctuation = /[([]|%28|%5B|%3C/i.test(last) ? /[.,;]{1,9}$/ : /([.,;)\]]|%22|%3E){1,9}$/i;
  return mended.replace(punctuation, "");
}

export const cut = (text: string, length: number): string =>
  text.length <= length ? text : [...text].slice(0, length).join("");

export const UTM_TAGS = ["utm_source", "utm_medium", "utm_campaign", "utm_term", "utm_content"] as const;

export type UtmTags = Partial<Record<(typeof UTM_TAGS)[number], string>>;

/** The query with which a named link sends its visitor on. `readLink` makes a source of it. */
export function withLinkName(query: string, name: string): string {
  if (!name) return query;
  const tags = new URLSearchParams(query);
  const src = `${tags.get("src") === "qr" ? "qr" : "link"}:${name}`;
  tags.delete("src");
  // A full stop at the very end would be taken for that of a sentence.
  return new URLSearchParams([["src", src], ...tags]).toString().replace(/\.$/, "%2E");
}

function namedSource(src: string): string | undefined {
  const [, kind, name] = /^(link|qr):(.{1,40})$/u.exec(src) ?? [];
  return name && (kind === "qr" ? `${name} (QR code)` : name);
}
