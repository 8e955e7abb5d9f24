import { loadSharp } from "~/platform/images";

const MARGIN = 4;
const SCALE = 8;

/** As PNG. The library's own writer filters every pixel in JavaScript, which would be most of a mail's cost. */
export async function qrPicture(text: string): Promise<Buffer> {
  const [{ default: qr }, sharp] = await Promise.all([import("qrcode"), loadSharp()]);
  const { size, data } = qr.create([{ data: Buffer.from(text), mode: "byte" }]).modules;
  const width = (size + 2 * MARGIN) * SCALE;
  const pixels = Buffer.alloc(width * width, 255);
  for (let y = 0; y < size; y++) {
    const start = (MARGIN + y) * SCALE * width;
    const line = pixels.subarray(start, start + width);
    for (let x = 0; x < size; x++)
      if (data[y * size + x]) line.fill(0, (MARGIN + x) * SCALE, (MARGIN + x + 1) * SCALE);
    pixels.fill(line, start + width, start + SCALE * width);
  }
  return sharp(pixels, { raw: { width, height: width, channels: 1 } })
    .toColourspace("b-w")
    .png({ compressionLevel: 3 })
    .toBuffer();
}
