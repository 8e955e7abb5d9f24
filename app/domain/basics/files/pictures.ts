/** `image:{file id}` for an upload, `art:{name}` for a built-in drawing, or `initials`. */
export type Picture = string;

/** `pdf:{file id}/{file name}`. The name is only for show. */
export type Attachment = string;

/** Ends the name of an uploaded typeface that holds a range of weights. */
export const VARIABLE_FACE = ".variable";

export const UPLOAD_LIMITS = {
  image: { megabytes: 25, accept: "image/png,image/jpeg,image/webp,image/svg+xml" },
  pdf: { megabytes: 10, accept: "application/pdf" },
  font: { megabytes: 4, accept: ".woff2,.woff,.ttf,.otf" },
  sheet: { megabytes: 10, accept: ".csv,.tsv,.txt,.xlsx" },
  campaign: { megabytes: 50, accept: ".zip" },
};

export type UploadKind = keyof typeof UPLOAD_LIMITS;

export const maxBytes = (kind: UploadKind): number => UPLOAD_LIMITS[kind].megabytes * 1024 * 1024;

export const tooLarge = (name: string, kind: UploadKind): string =>
  `"${name}" is larger than ${UPLOAD_LIMITS[kind].megabytes} MB. Choose a smaller file.`;

/** Each fits inside a square of this many pixels. Mail clients and link previews lack WebP. */
export const IMAGE_SIZES = {
  "small.webp": 320,
  "medium.webp": 800,
  "large.webp": 1920,
  "wide.webp": 1280,
  "icon.png": 180,
  "mail.png": 480,
  "share.jpg": 1200,
};

export type ImageSize = keyof typeof IMAGE_SIZES;

/** Initials have no address: they are drawn as text. */
export function pictureUrl(picture: Picture, size: ImageSize): string | undefined {
  const [kind, id] = picture.split(":");
  if (kind === "image") return `/files/${id}/${size}`;
  if (kind === "art") return `/art/${id}.${size.endsWith(".webp") ? "svg" : "png"}`;
}

const WEB_SIZES = ["small.webp", "medium.webp", "wide.webp", "large.webp"] as const;

/** An upload in every size up to `largest`, for the browser to choose from. A drawing needs none. */
export function srcSetOf(
  picture: Picture,
  largest: (typeof WEB_SIZES)[number] = "large.webp",
): string | undefined {
  if (!picture.startsWith("image:")) return undefined;
  return WEB_SIZES.slice(0, WEB_SIZES.indexOf(largest) + 1)
    .map((size) => `${pictureUrl(picture, size)} ${IMAGE_SIZES[size]}w`)
    .join();
}

export const gameThumbnailUrl = (gameId: string): string => `/art/games/${gameId}.svg`;

export const templateThumbnailUrl = (templateId: string): string => `/art/templates/${templateId}.svg`;

export const attachmentUrl = (attachment: Attachment): string => `/files/${attachment.slice("pdf:".length)}`;

export const attachmentName = (attachment: Attachment): string => attachment.replace(/^.*\//, "");

export function initials(name: string): string {
  const words = name.match(/[\p{L}\p{N}]+/gu) ?? ["?"];
  return words
    .slice(0, 2)
    .map((word) => [...word][0])
    .join("")
    .toUpperCase();
}

/** An image's master is a JPEG or a PNG. Both are written line by line, where WebP needs all pixels in memory. */
export const MASTER = { image: "master.image", pdf: "master.pdf", font: "master.font" };
