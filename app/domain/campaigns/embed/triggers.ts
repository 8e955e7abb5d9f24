import { plainText } from "~/domain/basics/text/typed-text";
import { REACH_DEFAULTS, type Reach, readReach } from "./reach";

export const TRIGGERS = {
  delay: "After a delay",
  scroll: "On scrolling",
  exit: "On exit intent",
  click: "On a click",
};

type When =
  | { trigger: "delay"; delay: string }
  | { trigger: "scroll"; depth: string }
  | { trigger: "exit" }
  | { trigger: "click"; selector: string };

/** When and where the game opens. Each key becomes a data attribute of the script tag. */
export type Trigger = When & Reach;

export const TRIGGER_DEFAULTS = {
  trigger: "delay",
  delay: "5",
  depth: "50",
  selector: "#open-game",
  ...REACH_DEFAULTS,
};

type Reading =
  | { trigger: Trigger; problem?: undefined; field?: undefined }
  | { trigger?: undefined; problem: string; field?: string };

const isWhole = (text: string, min: number, max: number): boolean =>
  /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max;

/** The field that each trigger has. */
export const TRIGGER_FIELDS = { delay: "delay", scroll: "depth", click: "selector" } as const;

/** The trigger's fields as a form shows them. Links of 0.1.0 carry the choice in their query. */
export function triggerFields(stored: Trigger | null, query: URLSearchParams): Record<string, string> {
  const asked = [...query].filter(([name]) => Object.hasOwn(TRIGGER_DEFAULTS, name));
  return { ...TRIGGER_DEFAULTS, ...stored, ...Object.fromEntries(asked) };
}

/** Reads the chosen trigger from its fields, and ignores those of the others. */
export function readTrigger(query: URLSearchParams): Reading {
  const when = readWhen(query);
  const field = new Map(Object.entries(TRIGGER_FIELDS)).get(query.get("trigger") ?? "delay") ?? "trigger";
  if (!when.trigger) return { ...when, field };
  const { reach, problem } = readReach(query);
  return problem ? { problem, field: "paths" } : { trigger: { ...when.trigger, ...reach } };
}

function readWhen(query: URLSearchParams): Reading {
  const read = (name: keyof typeof TRIGGER_DEFAULTS): string =>
    plainText(query.get(name) ?? TRIGGER_DEFAULTS[name]);
  const [trigger, delay, depth, selector] = [read("trigger"), read("delay"), read("depth"), read("selector")];
  switch (trigger) {
    case "delay":
      return isWhole(delay, 0, 600)
        ? { trigger: { trigger, delay } }
        : { problem: "Enter a whole number of seconds from 0 to 600." };
    case "scroll":
      return isWhole(depth, 1, 100)
        ? { trigger: { trigger, depth } }
        : { problem: "Enter a whole percentage from 1 to 100." };
    case "exit":
      return { trigger: { trigger } };
    case "click":
      return /^([#.][\p{L}_-]|[a-z[])[^{}<\n]{0,198}$/iu.test(selector)
        ? { trigger: { trigger, selector } }
        : { problem: "Enter a CSS selector of at most 200 characters, such as #open-game or .play-button." };
    default:
      return { problem: "Choose when the game opens." };
  }
}

export function describeTrigger(chosen: Trigger): string {
  switch (chosen.trigger) {
    case "delay":
      return `The game opens after ${chosen.delay} ${Number(chosen.delay) === 1 ? "second" : "seconds"}.`;
    case "scroll":
      return `The game opens once you have scrolled ${chosen.depth}% of the way down.`;
    case "exit":
      return "The game opens when the mouse leaves the page at the top.";
    case "click":
      return "The game opens when you press the button.";
  }
}
