// Runs in a thread of its own, and throws if the file is no whole typeface.
const { parentPort, workerData } = require("node:worker_threads");

const MAX_UNPACKED = 32 * 1024 * 1024;
const isLatin = (point) => (point > 0x20 && point < 0x250) || (point >= 0x2010 && point <= 0x20ac);

const bytes = Buffer.from(workerData.bytes);
const font = require(workerData.fontkit).create(bytes);
parentPort.postMessage(font.fonts ? { isCollection: true } : read());

function read() {
  const tables = Object.values(font.directory.tables);
  // The parser is lazy, and would take a file whose end is cut off.
  const end = font.directory.length ?? Math.max(...tables.map(({ offset, length }) => offset + length));
  const unpacked = tables.reduce((sum, { length }) => sum + length, 0);
  if (end > bytes.length || unpacked > MAX_UNPACKED) throw new Error("Its tables do not fit the file.");

  const letters = font.characterSet
    .filter((point) => isLatin(point) && font.hasGlyphForCodePoint(point))
    .map((point) => String.fromCodePoint(point))
    .join("");
  const drawn = font.layout(letters).glyphs.filter((glyph) => glyph.path.commands.length > 0);
  const isVariable = Boolean(font.variationAxes.wght);
  const name = isVariable ? (font.getName("preferredFamily") ?? font.familyName) : font.fullName;
  return { name: name ?? "", isVariable, letters: drawn.length > 0 ? letters : "" };
}
