// Turns what schemas and operations refuse into errors that name the API's own fields.
import { ZodError } from "zod";
import { Problem, Refused } from "~/domain/basics/problems";
import { Unanswered } from "~/domain/basics/sheets/review";

/** From the operations' name for a field to the API's. */
export type Names = Record<string, string>;

export type Fault = { field: string; message: string };

const TOLD = 20;

export class BadInput extends Problem {
  readonly faults: Fault[];

  constructor(faults: Fault[], status: Problem["status"] = 400) {
    const told = faults.slice(0, TOLD);
    super(told.map(({ field, message }) => (field ? `${field}: ${message}` : message)).join(" "), status);
    this.faults = told;
  }
}

export class Unauthenticated extends Error {}

export const LACKS_FACTOR = "Your company requires two-factor login. Set it up under Account, Security.";

export const pathOf = (path: PropertyKey[]): string =>
  path.map((part, i) => (typeof part === "number" ? `[${part}]` : `${i ? "." : ""}${String(part)}`)).join("");

/** `prefix` is where the fields stand in the request, such as `prizes[0].`. */
export function inOwnNames(error: unknown, names: Names = {}, prefix = ""): unknown {
  const named = ([first = "", ...rest]: PropertyKey[]): string =>
    prefix + pathOf([names[String(first)] ?? first, ...rest]);
  if (error instanceof BadInput)
    return new BadInput(
      error.faults.map((fault) => ({ ...fault, field: prefix + fault.field })),
      error.status,
    );
  if (error instanceof Unanswered) {
    const { name, choices } = error.question;
    const answers = choices.map(({ value, label }) => (value === label ? value : `${value} (${label})`));
    return new BadInput([
      { field: name, message: `${error.message} Set ${name} to ${answers.join(" or ")}.` },
    ]);
  }
  if (error instanceof ZodError)
    return new BadInput(error.issues.map(({ path, message }) => ({ field: named(path), message })));
  if (error instanceof Refused && error.field)
    return new BadInput([{ field: named([error.field]), message: error.message }], error.status);
  return error;
}

/** For a part of a request that has fields of its own. */
export function within<T>(prefix: string, names: Names, work: () => T): T {
  const fail = (error: unknown): never => {
    throw inOwnNames(error, names, prefix);
  };
  try {
    const result = work();
    return result instanceof Promise ? (result.catch(fail) as T) : result;
  } catch (error) {
    return fail(error);
  }
}
