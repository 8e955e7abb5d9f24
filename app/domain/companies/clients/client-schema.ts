import { z } from "zod";
import * as field from "~/domain/basics/fields";
import { logo } from "~/domain/basics/files/file-fields";
import { LANGUAGES, type Language } from "~/domain/basics/languages/languages";
import { plainText } from "~/domain/basics/text/typed-text";
import { imprintSchema } from "./imprint";

const HOST_NAME = /^(?=.{1,253}$)(?:[a-z\d](?:[a-z\d-]{0,61}[a-z\d])?\.)+[a-z][a-z\d-]{0,61}[a-z\d]$/;

/** Takes a pasted address too, and gives the name as a browser sends it: in lower case and punycode. */
function hostNameIn(typed: string): string {
  const name = typed.replace(/^https?:\/\//i, "").replace(/\.?\/?$/, "");
  return /^[^\s/:@?#\\]+$/.test(name) && URL.canParse(`http://${name}`)
    ? new URL(`http://${name}`).hostname
    : typed;
}

const domain = z
  .string()
  .overwrite((typed) => hostNameIn(plainText(typed)))
  .refine((name) => !name || HOST_NAME.test(name), "Enter a host name such as win.example.com, with no path.")
  .default("");

/** Empty is each campaign's main language. */
const language = z
  .enum(["", ...(Object.keys(LANGUAGES) as Language[])], "Choose one of the languages.")
  .default("");

export const clientSchema = z.object({
  name: field.requiredLine(120),
  logo,
  domain,
  language,
  ...imprintSchema.shape,
});

export type ClientForm = z.infer<typeof clientSchema>;
