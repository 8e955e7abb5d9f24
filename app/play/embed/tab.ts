import type { Offer } from "./routes";
import { add, addShadow } from "./shadow";

const CSS =
  "button{height:40px;padding:0 12px;border:2px solid;border-radius:18px;background:#222;color:#fff;font:16px/1 Arial;cursor:pointer}";

/** What a closed window leaves behind. With a code it shows and copies that, and else it opens the game. */
export function addTab(offer: Offer, code: string, open: () => void, dismiss: () => void): Element {
  const root = addShadow(CSS);
  const copy = () =>
    navigator.clipboard.writeText(code).then(() => {
      button.textContent = `${code} \u2713`;
    });
  const button = add(root, "button", {
    textContent: code ? offer.code + code : offer.tab,
    onclick: code ? navigator.clipboard && copy : open,
  });
  add(root, "button", { ariaLabel: offer.close, textContent: "\xd7", onclick: dismiss });
  return root.host;
}
