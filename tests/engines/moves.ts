// Plays each game as a visitor does: by the pointer, and knowing only what the page shows.
import { randomUUID } from "node:crypto";
import { nextPresses } from "~/games/sliding-puzzle/solve";
import { slide } from "~/games/sliding-puzzle/tiles";
import { until } from "./webdriver";

const labelsOf = (tab, selector) =>
  tab.run(
    (all) => [...document.querySelectorAll(all)].map((each) => each.getAttribute("aria-label")),
    selector,
  );

/** Does something that the server answers, and waits for the new screen. */
async function answered(tab, act) {
  await tab.run(() => document.getElementById("play").setAttribute("data-old", ""));
  await act();
  await until("the next screen", () => tab.has("#play:not([data-old]) footer"));
}

export const press = (tab, selector) => answered(tab, () => tab.click(selector));

async function findPairs(tab) {
  const names = [];
  for (let cards = await labelsOf(tab, ".memory button"); await tab.has(".on-board"); ) {
    const open = [...cards.keys()].filter((place) => !cards[place].includes("pair found"));
    const twinOf = (place) =>
      open.find((each) => each !== place && names[each] && names[each] === names[place]);
    const unseen = () => open.find((place) => !names[place]);
    const turn = async (place) => {
      await press(tab, `#card-${place}`);
      cards = await labelsOf(tab, ".memory button");
      names[place] = /: ([^,]+)/.exec(cards[place])[1];
    };
    const first = open.find((place) => twinOf(place) !== undefined) ?? unseen();
    await turn(first);
    await turn(twinOf(first) ?? unseen());
  }
}

/** Taps and swipes by turns. */
async function slideTiles(tab) {
  const labels = await labelsOf(tab, ".puzzle-tiles button");
  const size = Math.sqrt(labels.length + 1);
  let order = Array(size * size).fill(0);
  for (const [tile, row, column] of labels.map((label) => label.match(/\d+/g).map(Number)))
    order[(row - 1) * size + column - 1] = tile;
  await answered(tab, async () => {
    for (let tiles = nextPresses(order); tiles.length; tiles = nextPresses(order)) {
      for (const [i, tile] of tiles.entries()) {
        const by = order.indexOf(0) - order.indexOf(tile);
        const step = [15 * (by % size), 15 * Math.trunc(by / size)];
        await tab.drag(`.puzzle-tiles [value="${tile}"]`, [0, 0], ...(i % 2 ? [step, step] : []));
        order = slide(order, tile).order;
      }
    }
  });
}

async function scratch(tab) {
  await tab.drag(".scratch-window", [-110, 0], [110, 0], [110, 0]);
  await until("what lies under the foil", () => tab.has(".on-board .scratch-field p"));
  await tab.look("scratched");
  const zigzag = [1, -1, 1, -1, 1].flatMap((way) => [
    [220 * way, 0],
    [0, 28],
  ]);
  await answered(tab, () => tab.drag(".scratch-window", [-110, -70], ...zigzag));
}

async function answerOrGoOn(tab) {
  if (await tab.has("[name=tick0]")) await tab.click("[name=tick0]");
  await press(tab, ".panel [name=pick]:enabled");
}

/** Each makes at least one move. */
export const MOVES = {
  "wheel-of-fortune": (tab) => press(tab, "#spin button"),
  memory: findPairs,
  "sliding-puzzle": slideTiles,
  "scratch-card": scratch,
  trivia: answerOrGoOn,
  async "guess-the-picture"(tab) {
    if (await tab.has("#clearer")) await press(tab, "#clearer");
    await answerOrGoOn(tab);
  },
  "personality-quiz": (tab) => press(tab, "[name=answer]"),
  async "prize-draw"(tab) {
    await tab.click("[name=pick]");
    await press(tab, ".qualifier button");
  },
};

async function fillForm(tab) {
  await tab.type("[name=name]", "Zoë Müller");
  await tab.type("[name=email]", `${randomUUID().slice(0, 8)}@example.com`);
  await tab.click("[name=terms]");
  await press(tab, "form.card > .button");
}

/** From whichever screen is shown, with a look at each. Returns the result's heading. */
export async function playToResult(tab, gameId) {
  const seen = new Set();
  for (;;) {
    const screen = await until("a screen", () =>
      tab.run(() => document.getElementById("play").dataset.screen),
    );
    if (!seen.has(screen)) await tab.look(screen);
    else if (screen !== "board") throw new Error(`The ${screen} screen came back.`);
    seen.add(screen);
    if (screen === "result") return tab.textOf(".panel .card > h2");
    if (screen === "board") await MOVES[gameId](tab);
    else if (await tab.has("[name=email]")) await fillForm(tab);
    else await press(tab, ".panel .button");
  }
}
