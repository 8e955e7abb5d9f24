import { formatDuration } from "~/domain/basics/text/duration";
import type { Leader } from "~/domain/plays/leaderboard.server";
import { drawnOnce } from "~/games/drawn-once";
import type { PageBasis } from "./page-basis";
import { pageKey } from "./page-key";

export const Leaderboard = drawnOnce(Table, pageKey);

function Table({ basis: { words }, leaders }: { basis: PageBasis; leaders: Leader[] }) {
  if (leaders.length === 0) return null;
  const ranked = leaders.map((leader, i) => ({
    ...leader,
    name: leader.name || words.leaderboard.nameless,
    rank: i + 1,
  }));
  return (
    <table className="leaders">
      <caption>{words.leaderboard.title}</caption>
      <tbody>
        {ranked.map(({ rank, name, score, durationMs, isYou }) => (
          <tr key={rank} className={isYou ? "you" : undefined}>
            <td>{rank}.</td>
            <th scope="row">{isYou ? `${name} (${words.leaderboard.you})` : name}</th>
            <td>{score.toLocaleString(words.locale)}</td>
            <td>{durationMs !== null && formatDuration(durationMs)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
