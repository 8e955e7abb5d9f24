// A gzip stream may be a row of separately compressed blocks. So what many replies share is compressed once.
import { constants, crc32, deflateRawSync } from "node:zlib";

/** Text that recurs. */
export class Reused {
  #bytes?: Buffer;
  #blocks?: Buffer;

  constructor(readonly text: string) {}

  get bytes(): Buffer {
    this.#bytes ??= Buffer.from(this.text);
    return this.#bytes;
  }

  get blocks(): Buffer {
    // Copied, since zlib's result lies in a buffer of 16 KB.
    this.#blocks ??= Buffer.from(deflateRawSync(this.bytes, { finishFlush: constants.Z_SYNC_FLUSH }));
    return this.#blocks;
  }
}

export type Piece = string | Reused;

export const textOf = (piece: Piece): string => (typeof piece === "string" ? piece : piece.text);

const HEADER = Buffer.from([0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 3]);
const SHORT = 400;
/** Below this, compressing would save some 250 bytes at most. */
const WORTH_COMPRESSING = 700;
/** A small window is set up in a fraction of the time. */
const QUICKLY = {
  finishFlush: constants.Z_SYNC_FLUSH,
  level: 2,
  windowBits: 12,
  memLevel: 4,
  chunkSize: 2048,
};

export function gzipPieces(pieces: Piece[]): Buffer<ArrayBuffer> {
  const parts: Buffer[] = [HEADER];
  let [checksum, length] = [0, 0];
  for (const piece of joinShort(pieces)) {
    const bytes = typeof piece === "string" ? Buffer.from(piece) : piece.bytes;
    if (typeof piece !== "string") parts.push(piece.blocks);
    else if (bytes.length >= WORTH_COMPRESSING) parts.push(deflateRawSync(bytes, QUICKLY));
    else parts.push(storedHeader(bytes.length), bytes);
    checksum = crc32(bytes, checksum);
    length += bytes.length;
  }
  // An empty last block, then the trailer.
  const end = Buffer.allocUnsafe(10);
  end.writeUInt16LE(3);
  end.writeUInt32LE(checksum, 2);
  end.writeUInt32LE(length, 6);
  parts.push(end);
  return Buffer.concat(parts);
}

/** A row of short pieces compresses better as one. */
function joinShort(pieces: Piece[]): Piece[] {
  const joined: Piece[] = [];
  let row = "";
  for (const piece of pieces) {
    if (typeof piece === "string" || piece.text.length < SHORT) row += textOf(piece);
    else {
      joined.push(row, piece);
      row = "";
    }
  }
  return [...joined, row].filter(Boolean);
}

/** Of a block that holds its bytes as they are. */
function storedHeader(length: number): Buffer {
  const header = Buffer.allocUnsafe(5);
  header.writeUInt8(0);
  header.writeUInt16LE(length, 1);
  header.writeUInt16LE(length ^ 0xffff, 3);
  return header;
}
