// What a script that is after the prizes does, against a test's own server.
import { startPlay } from "./visitor";

export const from = (address) => ({ "x-forwarded-for": address });

/** Start, the form and the spin, for each address in turn. */
export async function spinAll(url, emails, headers = {}) {
  const plays = [];
  for (const email of emails) {
    const play = await startPlay(url, headers);
    const { status } = await play.enter(email);
    await play.move();
    plays.push({ ...play, status });
  }
  return plays;
}

export const throwAway = (count, first = 0) =>
  Array.from({ length: count }, (_, i) => `bot${first + i}@mailinator.com`);

/** Addresses that share no pattern. */
export const people = (count) =>
  Array.from(
    { length: count },
    (_, i) => `${[...`${i}`].map((digit) => "abcdefghij"[digit]).join("")}@example.com`,
  );

/** Turns Memory's cards in order, as if each two were a pair, and starts again at a miss. `stateOf` is the table. */
export async function restartUntilPerfect(url, stateOf, think, headers = {}) {
  for (;;) {
    const play = await startPlay(url, headers);
    await play.html();
    for (let card = 0; ; card++) {
      think();
      await play.move({ turn: String(card), card: String(card) });
      const { moves, found, solvedAt } = stateOf(play.url.split("/").at(-1));
      if (solvedAt) return play;
      if (moves > found.length) break;
    }
  }
}
