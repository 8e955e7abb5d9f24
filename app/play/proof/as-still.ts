import type { Page } from "../document";
import { hashSource } from "../inline-assets";

/** That of a phone, which a frame starts with. */
export const SCREEN_HEIGHT = 740;

/** A page to be looked at. It keeps a phone's proportions when its frame grows to show all of it. */
export function asStill({ html, policy }: Page): Page {
  const css = /<style>(.*?)<\/style>/s.exec(html)?.[1] ?? "";
  const fixed = css.replace(
    /(?<!\d)(\d+(?:\.\d+)?|\.\d+)[sdl]?vh\b/g,
    (_, share) => `${(Number(share) * SCREEN_HEIGHT) / 100}px`,
  );
  return {
    html: html
      .replace(css, () => fixed)
      .replace(/<script>.*<\/script>/s, "")
      .replace(/<meta http-equiv="refresh"[^>]*>/i, "")
      .replaceAll(' autofocus=""', "")
      .replace("<body", "<body inert"),
    policy: policy.replace(hashSource(css), hashSource(fixed)),
  };
}
