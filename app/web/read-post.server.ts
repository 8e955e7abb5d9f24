import type { Context } from "~/domain/basics/context";
import { Refused } from "~/domain/basics/problems";
import type { Actor, Right } from "~/domain/companies/access/actor";
import { storeUpload } from "~/domain/companies/uploads/store-upload.server";
import type { ReceivedFile } from "~/platform/spool";
import { admitted } from "./admit-post.server";
import { takeMeantEnds } from "./midnight-ends.server";
import { FIELD_NAME, fieldOf, readParts } from "./read-parts.server";

/** They are about the post, and no part of its input. */
const ENVELOPE = ["once", "drawnFor", "drawn"];

export type Post = {
  fields: URLSearchParams;
  /** The fingerprints of the values that the form was drawn with. */
  drawn?: string;
  /**
   * Set by `onlyChanges` if someone else has saved meanwhile. It holds what they saved in each field
   * that both changed, or null for a list in which one removed a row that the other changed.
   */
  conflicts?: Record<string, string | null>;
  /** Why a file was refused, by field. */
  uploadErrors: Record<string, string[]>;
  /** A spreadsheet is not stored, but handed over. */
  sheet?: ReceivedFile;
  /** So is a campaign's file. */
  campaignFile?: ReceivedFile;
  /** A file met a full disk or a locked database. */
  couldNotStore?: boolean;
  isOutage(error: unknown): boolean;
};

/** Uploading takes the right to edit, unless `right` names another. */
type Uploader = { context: Context; actor: Actor; right?: Right };

/**
 * Reads a form within the limits. Files are stored at once and appear as references in their
 * fields, so they are kept even if the form comes back with errors. No uploader, no files.
 * Files arrive only on a route whose `handle` says `takesFiles`.
 */
export async function readPost(request: Request, uploader?: Uploader): Promise<Post> {
  const posting = admitted(request);
  const parts = await (posting?.parts ?? readParts(request));
  const isOutage = (error: unknown): boolean => posting?.isOutage(error) ?? false;
  let couldNotStore = false;
  const fields = new URLSearchParams(
    parts.fields
      .filter(([name]) => FIELD_NAME.test(name) && !ENVELOPE.includes(name))
      .map(([name, value]) => [name, value.replaceAll("\r\n", "\n")]),
  );
  takeMeantEnds(fields);
  const uploadErrors: Post["uploadErrors"] = {};
  for (const { field, kind, ...file } of parts.uploads) {
    try {
      if (uploader && kind !== "sheet" && kind !== "campaign") {
        fields.set(
          field,
          await storeUpload(uploader.context, uploader.actor, { kind, ...file }, uploader.right),
        );
      }
    } catch (error) {
      if (error instanceof Refused) uploadErrors[field] = [error.message];
      else if (isOutage(error)) couldNotStore = true;
      else throw error;
    }
  }
  return {
    fields,
    drawn: fieldOf(parts, "drawn"),
    uploadErrors,
    couldNotStore,
    isOutage,
    sheet: parts.uploads.find(({ kind }) => kind === "sheet"),
    campaignFile: parts.uploads.find(({ kind }) => kind === "campaign"),
  };
}
