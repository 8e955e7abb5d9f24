import type { TextToTranslate } from "~/domain/builder/editor/translations.server";
import { CheckboxField, TextArea, TextField } from "~/ui/fields";
import { RichTextField } from "~/ui/rich-text-field";

export function TranslationField({
  text: { input, label, text, original, isRich, isBinding, state, isWithheld, repeats },
  startsQuestion,
}: {
  text: TextToTranslate & { repeats: string[] };
  /** It is the first of its question that needs work. */
  startsQuestion: boolean;
}) {
  const hint = (
    <span className="block max-h-32 overflow-y-auto whitespace-pre-line" tabIndex={isRich ? 0 : undefined}>
      {state === "done" && <b>Original: </b>}
      {state === "missing" && <b className="text-amber-800">To translate: </b>}
      {state === "outdated" && <b className="text-amber-800">The original has changed. </b>}
      {text}
    </span>
  );
  const props = {
    name: input,
    label: repeats.length > 0 ? `${label}, and ${repeats.length} more like it` : label,
    hint,
    optional: true,
  };
  const isLong = text.length > 60 || text.includes("\n");
  return (
    <div className="space-y-2">
      <input type="hidden" name={`${input}Of`} value={original} />
      {isRich ? (
        <RichTextField {...props} height={320} />
      ) : isLong ? (
        <TextArea {...props} />
      ) : (
        <TextField {...props} />
      )}
      {state === "outdated" && (
        <CheckboxField name={`${input}Holds`} label="This translation is still right" />
      )}
      {isBinding && isWithheld && (
        <p className="text-amber-800 text-sm">Until you change or confirm it, visitors see the original.</p>
      )}
      {!isBinding && startsQuestion && isWithheld && (
        <p className="text-amber-800 text-sm">
          Until all its texts are settled, this question is asked in the main language.
        </p>
      )}
    </div>
  );
}
