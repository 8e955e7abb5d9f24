import { FRAME_NAME } from "~/domain/campaigns/embed/frame-name";
import type { Offer } from "./routes";
import { add, addShadow, sheetOf } from "./shadow";

/** Written tight, because the loader's budget counts every byte and a string is not minified. */
const CSS =
  "dialog{padding:0;border:0;width:920px;height:680px;max-width:calc(100% - 24px);max-height:calc(100% - 24px);border-radius:18px;overflow:hidden;box-shadow:0 20px 70px #0007}" +
  "::backdrop{background:#000a}" +
  ".slide-in{width:380px;height:600px;margin:auto 12px 12px auto;--from:110%}" +
  ".slide-in::backdrop{background:#0003}" +
  ".fullscreen{width:100%;height:100%;max-width:none;max-height:none;border-radius:0}" +
  "iframe{display:block;width:100%;height:100%;border:0}" +
  "button{position:absolute;top:8px;right:8px;width:40px;height:40px;padding:0;border:2px solid;border-radius:50%;background:#222;color:#fff;font:24px/1 Arial;cursor:pointer}" +
  "@media(prefers-reduced-motion:no-preference){dialog{animation:in .35s ease-out}}" +
  "@keyframes in{0%{opacity:0;translate:var(--from,0 24px)}}";

/**
 * Builds the window, and returns what shows it. Closing keeps the frame, so that opening it again
 * resumes the play. After the result, the frame is asked for a code that was won.
 */
export function createWindow(
  src: string,
  home: string,
  type: string,
  { title, close }: Offer,
  tell: (name: string) => void,
  setQuiet: (isOn: boolean) => void,
  leaveTab: (code: string, isOver: boolean) => void,
): () => void {
  const shut = () => dialog.close();

  const root = addShadow(CSS);
  const dialog = add(root, "dialog", { className: type, ariaLabel: title });
  // The two empty stops turn the Tab key round at either end.
  add(dialog, "i", { tabIndex: 0, onfocus: () => frame.focus() });
  const button = add(dialog, "button", { ariaLabel: close, textContent: "\xd7", onclick: shut });
  const frame = add(dialog, "iframe", { name: FRAME_NAME, title, src });
  add(dialog, "i", { tabIndex: 0, onfocus: () => button.focus() });

  // The body's overflow rules the viewport, unless the root has its own.
  const scroller = getComputedStyle(document.documentElement).overflow === "visible" ? "body" : ":root";
  const lock = sheetOf(`${scroller}{overflow:hidden!important}`);

  let hasEntered = false;
  let hasResult = false;
  let code = "";
  // An entry may have won, so a stray click must not hide it, and no quiet begins before its result.
  dialog.onclick = (event) => event.target === dialog && !hasEntered && shut();
  dialog.onclose = () => {
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((sheet) => sheet !== lock);
    setQuiet(hasResult || !hasEntered);
    leaveTab(code, hasResult);
    tell("close");
  };

  addEventListener("message", ({ source, origin, data }) => {
    if (source !== frame.contentWindow || origin !== home) return;
    if (data === "playfair:close") shut();
    if (data === "playfair:lead" && !hasEntered) {
      hasEntered = true;
      setQuiet(false);
      tell("lead");
    }
    if (data === "playfair:result") {
      hasResult = true;
      setQuiet(true);
      (source as Window).postMessage("playfair:code", home);
    }
    if (data.code) code = data.code;
  });

  return () => {
    if (dialog.open) return;
    // A single-page app may have replaced the body since.
    if (!root.isConnected) document.body.append(root.host);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, lock];
    dialog.showModal();
    frame.focus();
    tell("open");
  };
}
