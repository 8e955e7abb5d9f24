/** A failure that the user caused or can mend. Its message is written for them. */
export class Problem extends Error {
  constructor(
    message: string,
    readonly status: 400 | 402 | 403 | 404 | 409 | 413 | 415 | 422 | 429,
  ) {
    super(message);
  }
}

/** Also the answer for anything outside the actor's scope. */
export class NotFound extends Problem {
  constructor(thing: string) {
    super(`This ${thing} does not exist, or you have no access to it.`, 404);
  }
}

export class Forbidden extends Problem {
  constructor(message = "Your group may not do this. Ask an administrator.") {
    super(message, 403);
  }
}

/** Input that was turned down. A form shows the message, beside `field` if there is one. */
export class Refused extends Problem {
  constructor(
    message: string,
    readonly field?: string,
    status: 400 | 402 | 409 | 429 = 400,
  ) {
    super(message, status);
  }
}

export function found<T>(row: T | undefined | null, thing: string): T {
  if (row === undefined || row === null) throw new NotFound(thing);
  return row;
}
