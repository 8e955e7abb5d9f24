import { z } from "zod";
import * as field from "~/domain/basics/fields";
import { plainEmail } from "~/domain/basics/text/typed-text";
import { CADENCES, MAX_RECIPIENTS } from "./cadences";

/** Takes a list as a mail program copies it too: `Name <address>; …`. */
const addressesIn = (text: string): string[] => [
  ...new Set(
    text
      .replace(/(?<![^<>;\n@])[^<>;\n@]*<([^<>]*)>/g, ",$1")
      .split(/[\s,;]+/)
      .filter(Boolean)
      .map((each) => plainEmail(each).toLowerCase()),
  ),
];

export const reportMailSchema = z
  .object({
    cadence: z.enum(Object.keys(CADENCES) as (keyof typeof CADENCES)[], "Choose when to send the report."),
    recipients: field.optionalText(3000).transform(addressesIn),
  })
  .superRefine(({ cadence, recipients }, check) => {
    const wrong = recipients.find((each) => !field.isEmail(each));
    const message =
      (wrong && `“${wrong}” is not an e-mail address.`) ||
      (recipients.length > MAX_RECIPIENTS && `Enter at most ${MAX_RECIPIENTS} addresses.`) ||
      (recipients.length === 0 && "Enter at least one address.");
    if (message && cadence !== "never") check.addIssue({ code: "custom", path: ["recipients"], message });
  });

export type ReportMailForm = z.infer<typeof reportMailSchema>;
