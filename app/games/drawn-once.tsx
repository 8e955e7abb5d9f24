// Most of a play's page is the same for everyone. A component in `drawnOnce` is rendered and compressed
// once for its props, and only what is left is done for each visitor. The HTML is the same either way.
import { LRUCache } from "lru-cache";
import { createElement, Fragment, isValidElement, type ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { type Piece, Reused } from "~/platform/gzip-pieces";

/** Stands around a gap's name in rendered HTML. It never leaves the process, so no text can hold it. */
const MARK = crypto.randomUUID();
const TOKEN = "token";
/** A shorter one, as the proof book makes up, might be an ordinary word of the page too. */
const SHORTEST_TOKEN = 20;

/** A gap for the play's token, or for the elements in the prop of this name. */
type Gap = { gap: string };
type Stencil = (Reused | Gap)[];

const stencils = new LRUCache<string, Stencil>({
  maxSize: 2_000_000,
  sizeCalculation: (stencil, key) =>
    stencil.reduce((size, part) => size + ("gap" in part ? 0 : part.text.length), key.length),
});

/** The rendering that is under way, with the parts that its marks stand for. */
let current: { token?: string; parts: Stencil[] } | undefined;
let components = 0;

const marked = (name: string | number): string => MARK + name + MARK;

/**
 * `keyOf` must tell apart all props that draw differently, and undefined draws anew. Elements in
 * props, such as children, are drawn for each visitor and are no part of the key.
 */
export function drawnOnce<Props extends object>(
  Component: (props: Props) => ReactNode,
  keyOf: (props: Props) => string | undefined = JSON.stringify,
) {
  const id = components++;
  return function DrawnOnce(given: Props): ReactNode {
    const rendering = current;
    const props = { ...given } as Record<string, unknown>;
    for (const name in props) if (holdsElements(props[name])) props[name] = marked(name);
    const own = rendering && keyOf(props as Props);
    if (!rendering || own === undefined) return <Component {...given} />;

    const { token, parts } = rendering;
    const key = `${id} ${token ? own.replaceAll(token, MARK) : own}`;
    let stencil = stencils.get(key);
    if (!stencil) {
      stencil = cut(<Component {...(props as Props)} />, token);
      stencils.set(key, stencil);
    }
    const nodes: ReactNode[] = [];
    let run: Stencil = [];
    const endRun = () => nodes.push(marked(parts.push(run) - 1));
    for (const part of stencil) {
      if ("gap" in part && part.gap !== TOKEN) {
        endRun();
        nodes.push(given[part.gap as keyof Props] as ReactNode);
        run = [];
      } else run.push(part);
    }
    endRun();
    return createElement(Fragment, null, ...nodes);
  };
}

const holdsElements = (value: unknown): boolean =>
  isValidElement(value) || (Array.isArray(value) && value.some(holdsElements));

function render(node: ReactNode, token?: string): { texts: string[]; parts: Stencil[] } {
  const outer = current;
  const parts: Stencil[] = [];
  current = { token, parts };
  try {
    return { texts: renderToStaticMarkup(node).split(MARK), parts };
  } finally {
    current = outer;
  }
}

function cut(node: ReactNode, token?: string): Stencil {
  const { texts, parts } = render(node, token);
  return texts.flatMap((text, i): Stencil => {
    if (i % 2) return parts[Number(text)] ?? [{ gap: text }];
    const between = token ? text.split(token) : [text];
    return between.flatMap((each, j) => [
      ...(j ? [{ gap: TOKEN }] : []),
      ...(each ? [new Reused(each)] : []),
    ]);
  });
}

/** The HTML of `node`, in which plays differ by their `token` alone wherever it is drawn once. */
export function renderPieces(node: ReactNode, token = ""): Piece[] {
  const { texts, parts } = render(node, token.length < SHORTEST_TOKEN ? undefined : token);
  const pieces: Piece[] = [];
  for (const [i, text] of texts.entries()) {
    if (i % 2) for (const part of parts[Number(text)] ?? []) pieces.push("gap" in part ? token : part);
    else if (text) pieces.push(text);
  }
  return pieces;
}
