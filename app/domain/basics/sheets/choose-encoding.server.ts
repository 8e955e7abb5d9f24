// A few letters do not prove an encoding. Where the library's guess is in doubt, the user picks a reading.
import { isAscii as hasOnlyAscii } from "node:buffer";
import { setImmediate as nextTurn } from "node:timers/promises";
import {
  decodeInSlices,
  decodeText,
  guessEncodings,
  sampleOf,
} from "~/domain/basics/files/decode-text.server";
import { Refused } from "~/domain/basics/problems";
import { pace } from "~/platform/pace";
import type { Assumption, SheetFile } from "./read-sheet.server";
import type { Choice, Review } from "./review";

export const ENCODINGS: Record<string, string> = {
  "utf-8": "Unicode (UTF-8)",
  "windows-1252": "Western European (Windows-1252)",
  "windows-1250": "Central European (Windows-1250)",
  "iso-8859-2": "Central European (ISO 8859-2)",
  macintosh: "Western European (Mac)",
  cp850: "Western European (DOS)",
  "windows-1254": "Turkish (Windows-1254)",
  "windows-1257": "Baltic (Windows-1257)",
  "windows-1251": "Cyrillic (Windows-1251)",
  "windows-1253": "Greek (Windows-1253)",
  "utf-16le": "Unicode (UTF-16)",
  "utf-16be": "Unicode (UTF-16, big-endian)",
};

const UNREADABLE = /[\0\x80-\x9f\ufffd]/;
/** What our languages do not write: a sign inside a word, or a letter out of place. It only raises the question. */
const GARBLED = [
  /[¢-¨¬¯±³¶¸¹¼-¾†‡ˆ‰˜ƒ](?:(?<=\p{L}.)|\p{L})|\p{L}[^\p{L}\p{ASCII}\s’´]\p{L}|\p{L}[ºª]\p{L}|[¿€]\p{Ll}|\p{L}¿/u,
  /\p{Ll}[À-ÞŒ]|[ÃÅÆÐÕØÝÞãåæðõøýþŠšŽžŸ]/u,
  /[ìòùÈ]\p{Ll}|è[aeiouy]|ñ(?![aeiouáéíó])|[œŒ](?![uid])|ê(?![lmnpqtv]|ch)/u,
];

/** In bytes. The parser takes a thousand times longer over some slices than over others. */
const [START, SLICE] = [64 * 1024, 512];

/** `start` is enough to judge the text by. Each call of `slices` gives all of it. */
type Text = { start: string; slices(): AsyncIterable<string>; assumption: Assumption };

export async function readAsText(file: SheetFile, review: Review): Promise<Text> {
  const guesses = await guessEncodings(file.bytes);
  const guessed = guesses[0]?.toLowerCase() ?? "";
  const given = review.answers.encoding?.toLowerCase();
  const chosen = [guessed, ...Object.keys(ENCODINGS)].find((name) => name === given);
  const encoding = chosen ?? guessed;
  await nextTurn();
  const { start, binaryLine, isUnreadable, isAscii } = await survey(file, encoding);
  const isDoubtful = chosen
    ? binaryLine !== undefined
    : given !== undefined || isUnreadable || (await isUnsure(file, guesses));
  if (isDoubtful) {
    const choices = await readingsOf(file);
    if (choices.length === 0)
      throw new Refused(
        `"${file.name}" is not a CSV, TSV or xlsx file: line ${binaryLine ?? 1} holds something other than text.`,
      );
    review.ask({
      name: "encoding",
      text: "The file does not say which letters it means. Which reading is right?",
      choices,
    });
  }
  // Plain ASCII reads the same in all of them, and the library's pick among those would only puzzle.
  const value = chosen ?? (!isAscii || guessed.startsWith("utf") ? guessed : "utf-8");
  const choices = Object.entries({ [value]: value.toUpperCase(), ...ENCODINGS }).map(([value, label]) => ({
    value,
    label,
  }));
  return {
    start,
    slices: () => decodeInSlices(file.bytes, encoding, SLICE),
    assumption: { name: "encoding", label: "Encoding", value, choices },
  };
}

/** `binaryLine` is the first that has a zero byte. */
async function survey({ bytes }: SheetFile, encoding: string) {
  const isPlain = hasOnlyAscii(bytes) && !bytes.includes(0);
  let [start, line, isUnreadable, isAscii] = ["", 1, false, true];
  for await (const slice of decodeInSlices(bytes, encoding, START)) {
    start ||= slice;
    isUnreadable ||= UNREADABLE.test(slice);
    isAscii &&= !/[^\p{ASCII}]/u.test(slice);
    const [text = "", beyondZero] = slice.split("\0", 2);
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) line++;
    if (beyondZero !== undefined) return { start, binaryLine: line, isUnreadable, isAscii };
    // What has read as itself so far will go on so.
    if (isAscii && isPlain) break;
    await pace();
  }
  return { start, isUnreadable, isAscii };
}

async function isUnsure({ bytes }: SheetFile, [name = "", ...close]: string[]): Promise<boolean> {
  if (name.startsWith("UTF")) return false;
  const sample = sampleOf(bytes);
  const reading = await decodeText(sample, name);
  for (const rival of ["windows-1252", ...close])
    if ((await decodeText(sample, rival)) !== reading) return true;
  return GARBLED.some((pattern) => pattern.test(reading));
}

/** One choice for each way in which the file's special letters can be read. */
async function readingsOf({ bytes }: SheetFile): Promise<Choice[]> {
  const sample = sampleOf(bytes);
  const readings = new Map<string, Choice>();
  for (const [value, hint] of Object.entries(ENCODINGS)) {
    if (value.startsWith("utf-16") !== sample.includes(0)) continue;
    const text = await decodeText(sample, value);
    // Any bytes can be read as UTF-16, and then give Chinese.
    if (value.startsWith("utf-16") && !/[ -~]{2}/.test(text)) continue;
    const words = [...new Set(text.split(/[\s,;|"]+/))];
    const special = words.filter((word) => /[^\p{ASCII}]/u.test(word));
    const label = (special.length > 0 ? special : words).slice(0, 4).join(", ").slice(0, 80);
    if (!/[\0\x80-\x9f]/.test(text) && !readings.has(text)) readings.set(text, { value, label, hint });
  }
  const all = [...readings.values()];
  const whole = all.filter(({ label }) => !label.includes("\ufffd"));
  // A file that was damaged before it came here has no whole reading but the wrong ones.
  return sample.includes("\ufffd") ? all : whole;
}
