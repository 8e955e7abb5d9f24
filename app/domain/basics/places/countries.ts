const names = new Map<string, Intl.DisplayNames>();

function nameOf(code: string, language = "en"): string | undefined {
  const known = names.get(language) ?? new Intl.DisplayNames(language, { type: "region", fallback: "none" });
  names.set(language, known);
  return known.of(code);
}

const OFFERED_FIRST = ["US", "CH", "DE"];
/** Codes that Unicode names but that are unions, territories of territories or placeholders. */
const NOT_COUNTRIES = new Set("AC CP CQ DG EA EU EZ IC QO TA UN XA XB ZZ".split(" "));

export function isCountry(code: string): boolean {
  return (
    /^[A-Z]{2}$/.test(code) &&
    !NOT_COUNTRIES.has(code) &&
    nameOf(code) !== undefined &&
    // A retired code, such as DD, is replaced here by its successor.
    new Intl.Locale(`und-${code}`).region === code
  );
}

export function countryName(code: string, language: string): string {
  return code && (nameOf(code, language) ?? code);
}

type Option = { value: string; label: string };

const lists = new Map<string, Option[]>();

/** All of them, in that language's order. */
export function countriesIn(language: string): Option[] {
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  const list =
    lists.get(language) ??
    letters
      .flatMap((first) => letters.map((second) => first + second))
      .filter(isCountry)
      .map((value) => ({ value, label: countryName(value, language) }))
      .sort((a, b) => a.label.localeCompare(b.label, language));
  lists.set(language, list);
  return list;
}

export const countryOptions = (): Option[] => [
  ...OFFERED_FIRST.map((value) => ({ value, label: countryName(value, "en") })),
  ...countriesIn("en").filter(({ value }) => !OFFERED_FIRST.includes(value)),
];
