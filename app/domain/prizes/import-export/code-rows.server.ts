// What a row in a list of codes means: it gives a code as the spreadsheet shows it, or is reported.
import { isDateLike, isErrorCell, isExponent, isProse, isWord } from "~/domain/basics/sheets/cell-looks";
import { type Findings, HIDDEN_ROWS, LEAVE_OUT } from "~/domain/basics/sheets/findings";
import { keyOf, meaningIn } from "~/domain/basics/sheets/meanings";
import type { List } from "~/domain/basics/sheets/open-list.server";
import { type SheetRow, shownIn } from "~/domain/basics/sheets/read-sheet.server";
import { type Answers, quoted } from "~/domain/basics/sheets/review";
import { spentBy } from "./spent-codes";

export const JUDGED_BY = 1000;
const AS_THEY_ARE = { ...LEAVE_OUT, keep: "Import them as they are" };
const MEND = "To get them back, format the column as text and enter the codes again.";
/** What a list in an e-mail, a program's output or a number's ".0" leaves around a code. */
const STRAY =
  /^(?:[-*•]\s+|\d+[.)]\s+)?[['"“‘]*(?:(\d+)[.,]0|([^\s['"“‘](?:\S*[^\s\]'"”’.,;])?)[\]'"”’.,;]*)$/;

export const DOUBTS = {
  hidden_rows: HIDDEN_ROWS,
  used_rows: {
    text: "The file marks some codes as used, expired or switched off.",
    choices: { ...LEAVE_OUT, keep: "Import them too" },
    usual: "leave-out",
  },
  error_cells: { text: "Some cells hold an error or a placeholder instead of a code.", choices: AS_THEY_ARE },
  date_cells: {
    text: `Some codes look as if a spreadsheet made them into dates. ${MEND}`,
    choices: AS_THEY_ARE,
  },
  exponent_cells: {
    text: `Some codes look as if a spreadsheet cut them short. ${MEND}`,
    choices: AS_THEY_ARE,
  },
  short_codes: { text: `Some codes seem to have lost their leading zeros. ${MEND}`, choices: AS_THEY_ARE },
  amount_cells: {
    text: "Some codes are formatted as amounts.",
    choices: { digits: "Import only the number", keep: "Import them as they are shown" },
  },
  stray_signs: {
    text: "Some codes have a bullet, quotes or other signs around them.",
    choices: { remove: "Take those signs off", keep: "Import them as they are" },
  },
  text_rows: { text: "Some rows look like a remark or a heading, not like a code.", choices: AS_THEY_ARE },
  broken_rows: { text: "Some rows have no code that could be given out.", choices: LEAVE_OUT },
  extra_cells: {
    text: "Some rows have more cells than the first ones.",
    choices: { ...LEAVE_OUT, keep: "Import them without those cells" },
  },
  odd_pins: {
    text: "Some PINs are missing, or seem to have lost their leading zeros.",
    choices: AS_THEY_ARE,
  },
  repeats: {
    text: "Some codes are in the file more than once.",
    choices: { "leave-out": "Import each once" },
  },
  twins: {
    text: "Some codes differ only in upper and lower case. Most shops take them for the same code.",
    choices: { ...LEAVE_OUT, keep: "Import them as different codes" },
  },
  no_barcode: { text: "Some codes cannot be shown in this prize's barcode.", choices: LEAVE_OUT },
  known_codes: { text: "Some codes are already in this campaign.", choices: LEAVE_OUT },
  marks: { text: "Invisible marks were taken out of some codes." },
};

export type Doubts = Findings<keyof typeof DOUBTS>;

export type CodeRow = { number: number; code: string; pin: string };

export async function* codeRows(
  list: List,
  findings: Doubts,
  answers: Answers,
  today: string,
): AsyncGenerator<CodeRow> {
  const { columns, header, known } = list;
  const [codeAt = 0, pinAt] = [columns.get("code")?.index, columns.get("pin")?.index];
  const states = [...columns].flatMap(([id, column]) => {
    const isSpent = spentBy(today)[meaningIn(id)];
    return isSpent ? [{ ...column, isSpent }] : [];
  });
  const width = Math.max(...known.map(({ index }) => index)) + 1;

  /** Undefined if its row stays out. */
  function partOf(row: SheetRow, at: number): string | undefined {
    const [value = "", shown] = [row.cells[at], shownIn(row, at)];
    const isAmount =
      shown !== value && /^\D{0,4}(\d{1,3}(,\d{3})+(\.\d+)?|\d+\.\d\d?)( \D{1,3})?$/.test(shown);
    if (isAmount && findings.leavesOut("amount_cells", row.number, `${value} is shown as ${quoted(shown)}.`))
      return undefined;
    const raw = isAmount && answers.amount_cells === "digits" ? value : shown;
    const part = raw
      .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
      .replace(/\p{Zs}/gu, " ")
      .replace(/[\u2010\u2011]/g, "-")
      .trim();
    if (part !== raw) findings.leavesOut("marks", row.number, quoted(part));
    const [doubt] =
      (
        [
          ["error_cells", isErrorCell],
          ["exponent_cells", isExponent],
          ["date_cells", isDateLike],
        ] as const
      ).find(([, is]) => is(part)) ?? [];
    if (doubt) return findings.leavesOut(doubt, row.number, quoted(part)) ? undefined : part;
    const [, number, bare = number ?? part] = STRAY.exec(part.length > 200 ? "" : part) ?? [];
    if (bare !== part && findings.leavesOut("stray_signs", row.number, `${part} may be ${bare}`))
      return undefined;
    return answers.stray_signs === "remove" ? bare : part;
  }

  for await (const row of list.rows) {
    const { number, cells } = row;
    const named = (): string => quoted(shownIn(row, codeAt));
    if (row.isHidden && findings.leavesOut("hidden_rows", number, named())) continue;
    const state = states.find(({ index, isSpent }) => cells[index] && isSpent(cells[index]));
    const why = state && `${state.header || `column ${state.letter}`}: ${cells[state.index]}`.slice(0, 80);
    if (state && findings.leavesOut("used_rows", number, `${named()} (${why})`)) continue;
    if (!header && cells.slice(width).some(Boolean) && findings.leavesOut("extra_cells", number, named()))
      continue;
    const code = partOf(row, codeAt);
    const pin = code === undefined || pinAt === undefined ? "" : partOf(row, pinAt);
    if (code === undefined || pin === undefined) continue;
    const fault = faultOf(code, pin);
    if (fault && findings.leavesOut("broken_rows", number, fault)) continue;
    yield { number, code, pin };
  }
}

function faultOf(code: string, pin: string): string | undefined {
  if (!code) return "The code is missing.";
  if (code.length > 100 || /\p{Cc}/u.test(code)) return "A code is one line of at most 100 characters.";
  if (pin.length > 100 || /\p{Cc}/u.test(pin)) return "A PIN is one line of at most 100 characters.";
}

/** What is usual in a list is judged by its first rows. */
export function odditiesIn(codes: string[], pins: string[], headerKey: string) {
  const [someCodes, somePins] = [codes.slice(0, JUDGED_BY), pins.slice(0, JUDGED_BY)];
  const allowsProse = headerKey !== "" && someCodes.length > 1 && someCodes.every(isProse);
  // Among codes in capitals, a word is more likely the "Thanks" of the mail that they came in.
  const others = someCodes.filter((code) => !isWord(code) && !isProse(code));
  const allowsWords = others.length < 2 || others.some((code) => /\p{Ll}/u.test(code));
  // A spreadsheet keeps 15 digits of a number, and fills up with zeros.
  const areRounded = someCodes.length > 2 && someCodes.every((code) => /^\d{15}0+$/.test(code));
  const [codeLength, pinLength] = [fullLength(someCodes), fullLength(somePins)];
  const hasPins = pins.some(Boolean);
  const isHeader = (code: string): boolean =>
    headerKey !== "" && !/\d/.test(code) && keyOf(code) === headerKey;
  return (code: string, pin = ""): keyof typeof DOUBTS | undefined => {
    if ((isProse(code) && !allowsProse) || (isWord(code) && !allowsWords) || isHeader(code))
      return "text_rows";
    if (areRounded) return "exponent_cells";
    if (codeLength >= 6 && code.length < codeLength && /^\d+$/.test(code)) return "short_codes";
    if (hasPins && (pin === "" || pin.length < pinLength)) return "odd_pins";
  };
}

/** The length that most of these numbers have, if no zero in front shows that they were kept as text. */
function fullLength(parts: string[]): number {
  const longest = Math.max(0, ...parts.map((part) => part.length));
  const full = parts.filter((part) => part.length === longest);
  return parts.every((part) => /^([1-9]\d*)?$/.test(part)) && 2 * full.length >= parts.length ? longest : 0;
}
