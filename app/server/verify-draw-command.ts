import { readFileSync, statSync } from "node:fs";
import { decodeText } from "~/domain/basics/files/decode-text.server";
import { timeOfRound } from "~/domain/prizes/draws/beacon";
import { REASONS } from "~/domain/prizes/draws/reasons";
import { readRecord, verifyDraw } from "~/domain/prizes/draws/verify-draw";

const MAX_BYTES = 400_000_000;

const appearedAt = (round: number): string => new Date(timeOfRound(round)).toISOString();

/** Throws if the record does not hold. */
export async function verifyDrawCommand([file, ...others]: string[]): Promise<void> {
  if (!file || others.length > 0) throw new Error("Name one record: playfair verify-draw FILE");
  const record = readRecord(await readSaved(file));
  const faults = verifyDraw(record);
  if (faults.length > 0) throw new Error(["This record fails verification.", ...faults].join("\n  "));

  const { tickets, winners, passedOver, beacon } = record;
  const lines = [
    `Verified: "${record.prize}" in "${record.campaign}", by ${record.organiser}`,
    `Tickets:     ${tickets.length}, of which ${tickets.filter(({ excluded }) => excluded).length} excluded`,
    `Prizes:      ${winners.length} drawn, ${record.wonInstantly} won instantly, ${record.vacant} vacant`,
    `Seed's hash: ${record.seedHash}`,
    `List's hash: ${record.listHash}`,
    ...(beacon
      ? [
          `Frozen hash: ${beacon.frozenHash}`,
          `Beacon:      round ${beacon.round}, of ${appearedAt(beacon.round)}`,
        ]
      : []),
    ...winners.map(({ rank, ticket }) => `Winner       ${ticket}  rank ${rank}`),
    ...passedOver.map(
      ({ rank, ticket, reason }) => `Passed over  ${ticket}  rank ${rank}: ${REASONS[reason]}`,
    ),
    beacon
      ? `Compare the frozen hash with the one shown before ${appearedAt(beacon.round)}.`
      : "Compare the seed's hash with the one shown before the draw, and the list's with the public page.",
  ];
  // The names come from a stranger's file, and must not steer the terminal.
  console.log(lines.map((line) => line.replace(/\p{Cc}/gu, " ")).join("\n"));
}

/** An editor may have added a byte-order mark, and PowerShell saves downloads as UTF-16. */
function readSaved(file: string): Promise<string> {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Error(`There is no file ${file}.`);
  if (stats.size > MAX_BYTES) throw new Error("A record can be at most 400 MB.");
  return decodeText(readFileSync(file));
}
