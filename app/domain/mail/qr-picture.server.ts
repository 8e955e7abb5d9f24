import { loadSharp } from "~/platform/images";

const MARGIN = 4;
const SCALE = 8;

/** As PNG. The library's own writer filters every pixel in JavaScript, which would be most of a mail's cost. */
export async function qrPicture(text: string): Promise<Buffer> {
  const [{ default: qr }, sharp] = await Promise.all([import("qrcode"), loadSharp()]);
  const { size, data } = qr.create([{ data: Buffer.from(text), mode: "byte" }]).modules;
  const margin = MARGIN * SCALE;
  return sharp(
    data.map((isDark) => (isDark ? 0 : 255)),
    { raw: { width: size, height: size, channels: 1 } },
  )
    .resize(size * SCALE, size * SCALE, { kernel: "nearest" })
    .extend({ top: margin, right: margin, bottom: margin, left: margin, background: "#fff" })
    .toColourspace("b-w")
    .png({ compressionLevel: 3 })
    .toBuffer();
}
