import type { TextToTranslate } from "./translations.server";

/** `repeats` are the inputs of the same text elsewhere. */
type ShownText = TextToTranslate & { repeats: string[] };

/** A prize or a message that stands behind twenty doors is translated once. */
export function withoutRepeats(texts: TextToTranslate[]): ShownText[] {
  const firsts = new Map<string, ShownText>();
  for (const each of texts) {
    const { input, group, decides, text, translation, state } = each;
    const mayRepeat = (group === "Prizes" || group === "Doors") && decides === undefined;
    const key = mayRepeat ? JSON.stringify([group, text, translation, state]) : input;
    const first = firsts.get(key);
    if (first) first.repeats.push(input);
    else firsts.set(key, { ...each, repeats: [] });
  }
  return [...firsts.values()];
}

/** What was typed for a text, for its repeats too. */
export function forRepeats<Value>(
  shown: ShownText[],
  typed: Record<string, Value>,
): Record<string, Value | undefined> {
  const copies = shown.flatMap(({ input, repeats }) =>
    repeats.flatMap((repeat) => ["", "Of", "Holds"].map((part) => [repeat + part, typed[input + part]])),
  );
  return { ...typed, ...Object.fromEntries(copies) };
}
