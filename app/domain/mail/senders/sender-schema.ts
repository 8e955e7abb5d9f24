import { isIP } from "node:net";
import { domainToASCII } from "node:url";
import { z } from "zod";
import * as field from "~/domain/basics/fields";

const asHost = (typed: string): string => (isIP(typed) ? typed : domainToASCII(typed));

export const senderSchema = z.object({
  address: field.email,
  host: field
    .requiredLine(253)
    .refine(
      (typed) => isIP(typed) || (!/[:/@?#\\]/.test(typed) && /^[\w-]+(\.[\w-]+)*$/.test(asHost(typed))),
      "Enter only the host's name, such as smtp.example.com.",
    )
    .transform(asHost),
  port: field.wholeNumber(1, 65_535),
  username: field.optionalLine(254),
  /** Empty keeps the saved one, as long as the account stays the same. */
  password: z.string().max(1000, "Use at most 1,000 characters.").default(""),
});

export type SenderForm = z.infer<typeof senderSchema>;
