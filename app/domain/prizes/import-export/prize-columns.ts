// A prize as a row of a sheet. The export writes these columns, and the import reads them.
import { ART, PRIZE_ART } from "~/domain/basics/files/art";
import { BARCODES, HANDOVERS } from "~/domain/basics/handover";
import { idsOf } from "~/domain/basics/ids-of";
import { plain } from "~/domain/basics/sheets/cell-looks";
import {
  type DateOrder,
  readAmount,
  readDate,
  readWholeNumber,
  readYesOrNo,
  Unreadable,
  withoutPieces,
} from "~/domain/basics/sheets/read-cells";
import { type SheetRow, shownIn } from "~/domain/basics/sheets/read-sheet.server";
import type { Cell } from "~/domain/basics/sheets/write-sheet.server";
import { doorNumber } from "~/domain/campaigns/calendar/doors";
import {
  type Game,
  type PrizeDate,
  type PrizeForm,
  prizeChoices,
} from "~/domain/prizes/catalogue/prize-schema";
import {
  CODE_SOURCES,
  DRAW_TYPES,
  REQUIREMENTS,
  VALUE_TYPES,
  type ValueType,
} from "~/domain/prizes/catalogue/prize-terms";
import { UNLIMITED } from "./prize-headers";
import { type ChanceUnit, chanceIn, readChance } from "./read-chances";
import { readDoor } from "./read-door";

export type Reading = {
  game: Game;
  dateOrder: DateOrder;
  chanceUnit: ChanceUnit;
  amountUnit: ValueType;
  timeZone: string;
};

export type PrizeColumn = {
  header: string;
  /** The form's field, under which its errors are reported. */
  field: keyof PrizeForm;
  /** Takes its text from a row, if that is not simply the cell's value. */
  textIn?(row: SheetRow, column: number): string;
  isDate?: boolean;
  write(prize: PrizeForm, game: Game): Cell | undefined;
  /** Never called for an empty cell. `earlier` is what the columns before it have given. */
  read(cell: string, reading: Reading, earlier: Partial<PrizeForm>): Partial<PrizeForm>;
};

/** As the answer `{id}_column` has it. */
export const idOf = ({ header }: PrizeColumn): string => header.toLowerCase().replaceAll(" ", "_");

function column<Field extends keyof PrizeForm>(
  header: string,
  field: Field,
  read: (cell: string) => PrizeForm[Field],
): PrizeColumn {
  return {
    header,
    field,
    write: (prize) => prize[field] as Cell | undefined,
    read: (cell) => ({ [field]: read(cell) }),
  };
}

const asTyped = (cell: string): string => cell;

const asShown = (header: string, field: keyof PrizeForm): PrizeColumn => ({
  ...column(header, field, asTyped),
  textIn: shownIn,
});

function choice(header: string, field: keyof PrizeForm, labels: Record<string, string>): PrizeColumn {
  const read = (cell: string): string => {
    const match = Object.entries(labels).find((names) => names.some((name) => plain(name) === plain(cell)));
    if (!match) throw new Unreadable(`is not one of: ${Object.values(labels).join(", ")}`);
    return match[0];
  };
  return { ...column(header, field, read), write: (prize) => labels[String(prize[field])] };
}

function date(header: string, field: PrizeDate, usualTime?: string): PrizeColumn {
  return {
    ...{ header, field, isDate: true },
    // As text: in a workbook's date cell, midnight cannot be told from a day without a time.
    write: (prize) => prize[field]?.replace("T", " "),
    read: (cell, { dateOrder, timeZone }) => ({ [field]: readDate(cell, dateOrder, timeZone, usualTime) }),
  };
}

const UNITS: Record<ValueType, RegExp> = {
  percent: /%/,
  EUR: /€|\bEUR/i,
  CHF: /CHF|\bS?Fr\./i,
  USD: /\$|USD/i,
  GBP: /£|GBP/i,
};

export const unitIn = (text: string): ValueType | undefined =>
  idsOf(UNITS).find((unit) => UNITS[unit].test(text));

const WAYS = Object.fromEntries(Object.entries(DRAW_TYPES).map(([id, { name }]) => [id, name]));

const DOOR: PrizeColumn = {
  ...{ header: "Door", field: "roundId", isDate: true },
  write: ({ roundId }, { calendar }) => doorNumber(calendar, roundId) || undefined,
  read: (cell, reading) => ({ roundId: readDoor(cell, reading.game.calendar?.rounds ?? [], reading) }),
};

/** An export has these only if one of its prizes needs them. */
export const RARE_COLUMNS: PrizeColumn[] = [
  DOOR,
  date("Available from", "availableFrom", "00:00"),
  date("Available until", "availableUntil"),
  column("Least plays", "leastPlays", readWholeNumber),
  {
    ...choice("Delivered", "handover", HANDOVERS),
    write: ({ handover }) => (handover === "till" ? undefined : HANDOVERS[handover]),
  },
  choice("Barcode type", "barcode", BARCODES),
  column("Shop link", "shopUrl", asTyped),
  column("Download link", "downloadUrl", asTyped),
];

export const USUAL_COLUMNS: PrizeColumn[] = [
  asShown("Name", "name"),
  asShown("Description", "description"),
  {
    header: "Quantity",
    field: "quantity",
    write: ({ quantity }) => quantity ?? "Unlimited",
    read: (cell) =>
      UNLIMITED.test(cell) ? { unlimited: true } : { quantity: readWholeNumber(withoutPieces(cell)) },
  },
  choice("Way to win", "drawType", WAYS),
  {
    header: "Odds",
    field: "otherOdds",
    write: ({ drawType, odds, otherOdds }) => (drawType === "odds" ? otherOdds || `1 in ${odds}` : undefined),
    textIn: chanceIn,
    read: (cell, { chanceUnit }) => ({ odds: "other", otherOdds: readChance(cell, chanceUnit) }),
  },
  date("Draw date", "drawDate"),
  {
    ...column("Draw what is left", "drawsLeftovers", readYesOrNo),
    write: (prize) => (prize.drawsLeftovers ? "Yes" : "No"),
  },
  asShown("Unique ID", "uniqueId"),
  choice("Value type", "valueType", VALUE_TYPES),
  {
    ...column("Amount", "amount", readAmount),
    // A currency can be in the cell's format alone.
    textIn: (row, at) =>
      row.shown?.[at]
        ? `${row.cells[at]} ${unitIn(shownIn(row, at))?.replace("percent", "%") ?? ""}`
        : (row.cells[at] ?? ""),
    read: (cell, { amountUnit }, { valueType }) => ({
      amount: readAmount(cell),
      valueType: valueType ?? unitIn(cell) ?? amountUnit,
    }),
  },
  column("Link", "url", asTyped),
  choice("Requirement", "requirement", REQUIREMENTS),
  column("Lowest score", "minScore", readWholeNumber),
  {
    header: "Result",
    field: "resultId",
    write: (prize, game) =>
      prizeChoices(game, prize.roundId).results.find(({ id }) => id === prize.resultId)?.name,
    read: (cell, { game }, { roundId }) => ({
      resultId: prizeChoices(game, roundId).results.find(({ name }) => name === cell)?.id ?? cell,
    }),
  },
  column("Daily cap", "dailyCap", readWholeNumber),
  choice("Codes", "codeSource", CODE_SOURCES),
  asShown("Shared code", "sharedCode"),
  date("Claim by", "claimBy"),
  date("Valid until", "validUntil"),
  {
    header: "Image",
    field: "image",
    write: ({ image }) => ART[image.slice("art:".length)],
    read: (cell) => ({ image: artFor(cell) }),
  },
];

/** In the order of reading: the door says whose results the column "Result" means. */
export const PRIZE_COLUMNS = [DOOR, ...USUAL_COLUMNS, ...RARE_COLUMNS.filter((each) => each !== DOOR)];

/** The built-in drawing that a text names, or a gift. */
export function artFor(text: string): string {
  const words = text.split(/[\s,]+/).map(plain);
  const named = (label: string): boolean => plain(label) === plain(text) || words.includes(plain(label));
  return PRIZE_ART.find(({ label }) => named(label))?.value ?? "art:wrapped-gift";
}
