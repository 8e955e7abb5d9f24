import { pictureUrl } from "~/domain/basics/files/pictures";
import { textOn } from "~/domain/basics/text/colors";
import { inStyleElement } from "~/domain/campaigns/brand/custom-css";
import { exactColors } from "~/domain/campaigns/brand/exact-colors";
import { type Look, RADII } from "~/domain/campaigns/brand/look";
import { plainPalette } from "~/domain/campaigns/brand/plain-palette";
import { isPlain } from "~/domain/campaigns/choices";
import type { Content } from "~/domain/campaigns/content";
import { rowsOf } from "~/domain/campaigns/form-rows";
import { opensWithForm } from "~/domain/plays/engine";
import { boardOf } from "~/games/boards";
import { rulesOf } from "~/games/rules";
import firstScreenCss from "../first-screen.css?styles";
import formFieldsCss from "../form-fields.css?styles";
import leaderboardCss from "../leaderboard.css?styles";
import pageCss from "../page.css?styles";
import { paletteOf } from "../palette";
import partsCss from "../parts.css?styles";
import { sectionsCss } from "../sections/sections-css";
import sidewaysCss from "../sideways.css?styles";
import { templateCss } from "../templates";
import centredCss from "./centred.css?styles";
import splitCss from "./split.css?styles";
import splitVisualCss from "./split-visual.css?styles";
import { typefaceCss } from "./typeface-css";

/** A page's styles. Each layer may override those before it, and the campaign's own CSS comes last. */
export function stylesOf(content: Content, pagesOwn = ""): string {
  const { look, templateId, gameId } = content;
  const board = boardOf(gameId);
  return [
    pageCss,
    partsCss,
    // A leaderboard may be switched on during a play.
    rulesOf(gameId).hasScore ? leaderboardCss : "",
    hasHelpOrParts(content) ? formFieldsCss : "",
    board.css,
    templateCss(templateId),
    isPlain(content) ? plainLook(content) + board.plainCss : sceneryLook(content),
    opensWithForm(content) ? firstScreenCss : "",
    typefaceCss(look),
    backgroundCss(look),
    sectionsCss(content),
    sidewaysCss,
    pagesOwn,
    inStyleElement(look.css),
  ].join("");
}

const hasHelpOrParts = ({ leadForm, entryRules }: Content): boolean =>
  Boolean(entryRules.codes) ||
  leadForm.asksName === "two" ||
  rowsOf(leadForm).some(({ type, help }) => help || type === "address");

const variables = (values: Record<string, string>, selector = ":root"): string =>
  `${selector}{${Object.entries(values)
    .map(([name, value]) => `--${name}:${value}`)
    .join(";")}}`;

function plainLook(content: Content): string {
  const { look } = content;
  const shapes = {
    radius: `${RADII[look.cardShape]}px`,
    "button-radius": `${RADII[look.buttonShape || "soft"]}px`,
  };
  const layout = look.layout === "centred" ? centredCss : splitCss + (look.visual && splitVisualCss);
  const palette = plainPalette(content);
  // Checkboxes and lists are the browser's own, and must be told of a dark card.
  const scheme = textOn(palette.paper) === "#ffffff" ? ".card{color-scheme:dark}" : "";
  return variables({ ...palette, ...shapes }) + scheme + layout;
}

/** Scenery keeps its page and its cards, and takes the brand's button and the ground for its logo. */
function sceneryLook({ brand, look }: Content): string {
  const { buttonColor, buttonTextColor } = exactColors({ ...brand, ...look });
  return [
    variables(paletteOf(brand)),
    (look.buttonColor || look.buttonTextColor) &&
      variables({ button: buttonColor, "on-button": buttonTextColor }, ":root,.card"),
    look.buttonShape && `#play .button{border-radius:${RADII[look.buttonShape]}px}`,
    look.pageColor && `.brand img{background:${look.pageColor}}`,
  ].join("");
}

/** A veil in the page's colour keeps text readable. */
function backgroundCss({ background }: Look): string {
  const picture = (size: "medium.webp" | "large.webp"): string =>
    `#play::before{background-image:url(${pictureUrl(background, size)})}`;
  return (
    background &&
    `#play::before{content:"";position:absolute;z-index:-1;inset:0;background:center/cover;opacity:.3}#play>.decor{display:none}${picture("medium.webp")}@media(min-width:860px){${picture("large.webp")}}`
  );
}
