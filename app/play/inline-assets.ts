import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { boardOf } from "~/games/boards";
import copyCss from "./awards/copy-code.css?styles";
import copyScript from "./awards/copy-code.ts?script";
import inFrameScript from "./embed/in-frame.ts?script";
import kioskCss from "./fair/kiosk.css?styles";
import kioskScript from "./fair/return-to-start.ts?script";
import { stylesOf } from "./look/look-css";
import type { PageBasis } from "./page-basis";
import { idOf } from "./page-key";
import pageScript from "./script.ts?script";

const COPY_BUTTON = { css: copyCss, script: copyScript };

export type OwnAssets = {
  css?: string;
  /** In place of the game's. */
  script?: string;
};

type Assets = { css: string; script: string; cssHash: string; scriptHash: string };

const recent = new LRUCache<string, Assets>({
  maxSize: 2_000_000,
  sizeCalculation: ({ css, script }) => css.length + script.length,
});

/** A page's styles and its script, with the hashes by which its policy allows them. */
export function assetsOf({ content, isKiosk }: PageBasis, own: OwnAssets): Assets {
  const key = `${idOf(content)} ${isKiosk} ${own.css} ${own.script}`;
  const known = recent.get(key);
  if (known) return known;
  const copy = content.prizes.some(({ handover }) => handover === "online") ? COPY_BUTTON : undefined;
  const css = stylesOf(content, (own.css ?? "") + (isKiosk ? kioskCss : "") + (copy?.css ?? ""));
  const script =
    own.script ??
    pageScript +
      (isKiosk ? kioskScript : inFrameScript) +
      (boardOf(content.gameId).script ?? "") +
      (copy?.script ?? "");
  const assets = { css, script, cssHash: hashSource(css), scriptHash: hashSource(script) };
  recent.set(key, assets);
  return assets;
}

export function hashSource(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}
