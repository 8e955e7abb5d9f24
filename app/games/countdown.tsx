import type { CSSProperties } from "react";
import type { Language } from "~/domain/basics/languages/languages";
import { WORDS } from "~/domain/basics/languages/words";
import { formatDuration } from "~/domain/basics/text/duration";
import type { TimeLeft } from "./time-limit";

type Props = { time: TimeLeft; language: Language; isStopped?: boolean };

/**
 * Its bar runs down in CSS alone. The page's script ticks its figure, and looks again at zero.
 * A board that has one adds `countdown.css` to its own.
 */
export function Countdown({ time, language, isStopped }: Props) {
  const style = { "--left": `${time.leftMs}ms`, "--share": (time.leftMs / time.totalMs).toFixed(3) };
  const state = isStopped
    ? { className: "countdown stopped" }
    : { className: "countdown", role: "timer", "aria-label": WORDS[language].timeLeft };
  return (
    <div {...state} style={style as CSSProperties}>
      <i />
      <span data-countdown={isStopped ? undefined : time.leftMs}>{formatDuration(time.leftMs)}</span>
    </div>
  );
}
