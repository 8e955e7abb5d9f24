import type { Context } from "~/domain/basics/context";
import { UPLOAD } from "~/domain/basics/files/file-fields";
import { attachmentName } from "~/domain/basics/files/pictures";
import { readFile } from "~/domain/basics/files/read-file.server";
import { found } from "~/domain/basics/problems";
import { awardState, canDownload, isUsable } from "~/domain/prizes/awards/award-state";
import { awardByToken } from "~/domain/prizes/awards/find-award.server";
import { markRedeemed } from "~/domain/prizes/awards/redeem-award.server";
import { transact } from "~db/connection";

export type Download = { url: string } | { name: string; bytes: Buffer<ArrayBuffer> };

/** Today's file or link, so that a wrong one can be mended. The first opening counts as the delivery. */
export async function openDownload(
  context: Context,
  slug: string,
  token: string,
  isOnlyProbing: boolean,
): Promise<Download | undefined> {
  const { db, now } = context;
  const find = () => found(awardByToken(context, slug, token), "prize");
  const { award, prize } = find();
  if (!canDownload(award, prize, now())) return undefined;
  const [, , id] = UPLOAD.exec(prize.downloadFile) ?? [];
  const file = id ? found(await readFile(context, id, ""), "file") : undefined;
  if (!isOnlyProbing && isUsable(awardState(award, prize, now())))
    transact(db, () => markRedeemed(context, find()));
  return file
    ? { name: attachmentName(prize.downloadFile), bytes: file.bytes }
    : { url: found(prize.downloadUrl || undefined, "file") };
}
