// An amount is a whole number of its currency's smallest unit.

/** From ISO 4217 and not from `Intl`, whose digits change between versions, while stored amounts stay. */
const WITHOUT_CENTS = /^(BIF|CLP|DJF|GNF|ISK|JPY|KMF|KRW|PYG|RWF|UGX|VND|VUV|XAF|XOF|XPF)$/;
const IN_THOUSANDTHS = /^(BHD|IQD|JOD|KWD|LYD|OMR|TND)$/;

/** In whole units. Sums of such amounts stay exact. */
export const MAX_AMOUNT = 1_000_000_000;

const digitsOf = (currency: string): number =>
  WITHOUT_CENTS.test(currency) ? 0 : IN_THOUSANDTHS.test(currency) ? 3 : 2;

export const isCurrency = (code: string): boolean => Intl.supportedValuesOf("currency").includes(code);

export const toSmallestUnit = (amount: number, currency: string): number =>
  Math.round(amount * 10 ** digitsOf(currency));

export const toWholeUnits = (amount: number, currency: string): number => amount / 10 ** digitsOf(currency);

export function formatMoney(amount: number, currency: string, locale = "en"): string {
  const digits = digitsOf(currency);
  return toWholeUnits(amount, currency).toLocaleString(locale, {
    style: "currency",
    currency,
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}
