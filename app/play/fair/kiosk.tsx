// What a page has besides, on a tablet that many people share.
import { type PageBasis, playUrl } from "../page-basis";
import { FAIR_WORDS } from "./words";

type Screen = { screen: string; hasWon?: boolean; revealSeconds?: number };

/** Without scripts, nothing tells that someone is still typing or thinking. */
const PATIENCE_WITHOUT_SCRIPTS = 3;

/** The start of the kiosk, with the hidden fields of its link and in the tablet's own language. */
export const kioskStart = ({ base, query }: PageBasis): string => (query ? `${base}?${query}` : base);

/** After how long a pause the page goes where. The terms open beside a play, which they must not end. */
export function returnOf(basis: PageBasis, { screen, hasWon, revealSeconds = 0 }: Screen) {
  const isPlay = basis.token !== undefined && ["form", "board", "result"].includes(screen);
  const seconds = screen === "result" ? (hasWon ? 60 : 20) + Math.ceil(revealSeconds) : 90;
  const url = kioskStart(isPlay ? { ...basis, base: `${playUrl(basis)}/leave` } : basis);
  const withoutScripts = screen === "result" ? seconds : seconds * PATIENCE_WITHOUT_SCRIPTS;
  return { isPlay, seconds, url, refresh: `${withoutScripts};url=${url}` };
}

export function KioskBar({ basis, ...screen }: Screen & { basis: PageBasis }) {
  const { isPlay, seconds, url } = returnOf(basis, screen);
  const words = FAIR_WORDS[basis.content.language].kiosk;
  return (
    <form id="kiosk" method="post" action={url} data-seconds={seconds} hidden={!isPlay}>
      <button type="submit">{screen.screen === "result" ? words.next : words.restart}</button>
      {screen.screen === "result" && <i style={{ animationDuration: `${seconds}s` }} />}
    </form>
  );
}

export function TakeAlong({ basis }: { basis: PageBasis }) {
  return (
    <p className="take-along">
      <img src={`${playUrl(basis)}/prize.svg`} alt="" width="168" height="168" />
      {FAIR_WORDS[basis.content.language].kiosk.takeAlong}
    </p>
  );
}
