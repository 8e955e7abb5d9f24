import { CODE_WORDS } from "~/domain/leads/entry-codes/code-words";
import { Field } from "./form-fields";
import type { PageBasis } from "./page-basis";
import { PREVIEW_WORDS } from "./preview-words";

type Props = { basis: PageBasis; typed?: string; error?: string; form?: string; offersFreeEntry?: boolean };

/** Nothing, in a campaign that asks for no entry code. */
export function CodeField({
  basis: { content, words: shared, linkCode, isPreview, reader },
  typed,
  error,
  form,
  offersFreeEntry = true,
}: Props) {
  const rules = content.entryRules.codes;
  if (!rules) return null;
  const words = CODE_WORDS[content.language];
  const label = rules.hasList ? words.label : words.wordLabel;
  const isOptional = rules.hasFreeEntry && offersFreeEntry;
  const help = [
    rules.foundOn !== "other" && words.foundOn[rules.foundOn],
    isOptional && words.free,
    isPreview && PREVIEW_WORDS[reader].anyCode,
  ];
  return (
    <Field
      name="code"
      form={form}
      label={isOptional ? `${label} (${shared.form.optional})` : label}
      help={help.filter(Boolean).join(" ")}
      error={error}
      defaultValue={typed ?? linkCode}
      required={!isOptional}
      autoComplete="off"
      autoCapitalize="characters"
      autoCorrect="off"
      spellCheck={false}
      style={{ fontFamily: "ui-monospace,Menlo,Consolas,monospace", letterSpacing: ".08em" }}
    />
  );
}
