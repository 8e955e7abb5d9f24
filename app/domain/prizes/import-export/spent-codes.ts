// Which cells say that a row's code is used, expired or switched off.
import { isErrorCell, plain } from "~/domain/basics/sheets/cell-looks";
import { anyOf } from "~/domain/basics/sheets/meanings";
import { readDate, Unreadable } from "~/domain/basics/sheets/read-cells";

const NO = anyOf("no? false 0+ nein falsch non faux falso nee onwaar");
const TICK = /[✓✔✅☑☒]/;
const FREE = anyOf(`
  un(used|redeemed|claimed) not.+ nochnicht.* pas.+ aunno todaviano nogniet.* never free open available none offen frei nicht.+ unbenutzt non.+ libre libero
  no(usado|utilizado|canjeado) disponible disponibile ongebruikt niet.+ vrij`);
const SPENT = anyOf(`
  used redeemed claimed spent assigned expired disabled deactivated inactive cancell?ed void(ed)? blocked
  revoked deleted trash invalid ungultig entwertet eingelost verwendet benutzt verbraucht vergeben abgelaufen deaktiviert
  inaktiv gesperrt storniert utilisee? expiree? desactivee? inactif annulee? usat[oa] utilizzat[oa] riscattat[oa]
  scadut[oa] disattivat[oa] annullat[oa] usad[oa] utilizad[oa] canjead[oa] caducad[oa] vencid[oa] desactivad[oa]
  inactiv[oa] anulad[oa] ongeldig
  gebruikt ingewisseld verzilverd verlopen inactief geblokkeerd`);
/** Beside one of these, as in "not yet used" or "to be used", the word says the opposite. */
const NOT = anyOf("not? never un be nicht nie noch non pas jamais mai sin nunca niet nooit");

function saysSpent(cell: string): boolean {
  const words = cell.split(/[\s_/-]+/, 12).map(plain);
  if (/^(draft|pending|notvalid|nichtgultig)$/.test(words.join(""))) return true;
  return words.some((word) => SPENT.test(word)) && !words.some((word) => NOT.test(word));
}

/** By the meaning of its column: whether a cell says that its row's code is of no use to a winner. */
export function spentBy(today: string): Record<string, (cell: string) => boolean> {
  let latest = { cell: "", hasPassed: false };
  return {
    used: (cell) =>
      TICK.test(cell) ||
      (![NO, FREE, /^$|^0(of|von|sur|su|de|van)/].some((each) => each.test(plain(cell))) &&
        !/^0\s*\//.test(cell) &&
        !isErrorCell(cell)),
    status: saysSpent,
    active: (cell) => NO.test(plain(cell)) || /[☐✗✘❌]/.test(cell),
    expiry(cell) {
      // Reading a date is slow, and most rows have the one before them.
      if (cell !== latest.cell) latest = { cell, hasPassed: hasPassed(cell, today) };
      return latest.hasPassed;
    },
  };
}

/** Only if it has, whether the day or the month comes first. */
function hasPassed(cell: string, today: string): boolean {
  // Some shops count seconds since 1970.
  if (/^1\d{9}$/.test(cell)) return Number(cell) * 1000 < Date.parse(today);
  const [day = ""] = /^[\d./-]{6,10}/.exec(cell) ?? [cell];
  if (/^\d{4}-\d\d-\d\d$/.test(day)) return day > "1971" && day < today;
  const readings = (["day-first", "month-first"] as const).flatMap((order) => {
    try {
      return readDate(day, order, "UTC");
    } catch (error) {
      if (error instanceof Unreadable) return [];
      throw error;
    }
  });
  return readings.length > 0 && readings.every((date) => date < today);
}
