import { z } from "zod";
import * as field from "~/domain/basics/fields";
import { optionalImage } from "~/domain/basics/files/file-fields";
import { unknownPlaceholder } from "./placeholders";

export function knownPlaceholders(text: string, { addIssue }: z.RefinementCtx): void {
  const unknown = unknownPlaceholder(text);
  if (unknown !== undefined) addIssue(`There is no placeholder {{${unknown}}}.`);
}

export const mailSchema = z
  .object({
    senderName: field.requiredLine(120),
    replyTo: field.optionalEmail,
    notifyTeam: field.checkbox,
    /** The ids of the members who are notified. With none, it is the owner. */
    notifyMembers: z.array(field.requiredLine(40)).max(20, "Choose at most 20 members.").optional(),
    notifySponsor: field.checkbox,
    sponsorName: field.optionalLine(120),
    sponsorEmail: field.optionalEmail,
    mailBackground: optionalImage,
    prizeImage: optionalImage,
    subject: field.requiredLine(200).superRefine(knownPlaceholders),
    introduction: field.optionalLine(200).superRefine(knownPlaceholders),
    body: field.requiredText(20_000).superRefine(knownPlaceholders),
  })
  .superRefine((mail, { addIssue }) => {
    for (const name of ["sponsorName", "sponsorEmail"] as const) {
      if (mail.notifySponsor && !mail[name])
        addIssue({ code: "custom", path: [name], message: field.REQUIRED });
    }
  });

export type MailSettings = z.infer<typeof mailSchema>;
