// A campaign's file is a zip of `campaign.json` and `files/{id}`. The JSON holds each part as its form
// takes it, or as it is stored with its version, so that the forms' own schemas read it.
import { UPLOAD } from "~/domain/basics/files/file-fields";
import { type Blueprint, mapStrings, stringsIn } from "~/domain/builder/copies/blueprint.server";

export const FORMAT = "playfair-campaign";
/** Raise it when an older Playfair would misread a file, and keep reading the versions before. */
export const VERSION = 1;

export const MANIFEST = "campaign.json";
export const partOf = (fileId: string): string => `files/${fileId}`;

export const MAX_MANIFEST_MEGABYTES = 8;
export const MAX_FILES = 500;
export const MEGABYTE = 1024 * 1024;

const IN_CSS = /(?<=\/files\/)[0-9a-z]{26}(?=\/)/g;

/** The ids of the uploads that it cannot do without, and of those that only its custom CSS names. */
export function uploadsOf({ campaign, prizes }: Blueprint) {
  const needed = new Set(stringsIn([campaign, prizes]).flatMap((text) => UPLOAD.exec(text)?.[2] ?? []));
  return { needed, all: new Set([...needed, ...(campaign.look.css.match(IN_CSS) ?? [])]) };
}

export function withUploadIds(blueprint: Blueprint, newIds: Map<string, string>): Blueprint {
  const renamed = (id: string): string => newIds.get(id) ?? id;
  const mapped = mapStrings(blueprint, (text) =>
    UPLOAD.test(text) ? text.replace(/(?<=:)\w+/, renamed) : text,
  );
  mapped.campaign.look.css = mapped.campaign.look.css.replace(IN_CSS, renamed);
  return mapped;
}
