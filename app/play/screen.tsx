import type { ReactNode } from "react";
import { boardOf } from "~/games/boards";
import type { BoardProps } from "~/games/contract";
import { drawnOnce } from "~/games/drawn-once";
import { DoorIntro, DoorMessage, showsMessage } from "./calendar/behind-door";
import type { PageBasis } from "./page-basis";
import { pageKey } from "./page-key";
import { Intro } from "./screen-parts";
import { Beside } from "./sections/sections";

type ScreenProps = {
  basis: PageBasis;
  board: BoardProps<unknown>;
  after?: ReactNode;
  beside?: ReactNode;
  doorNote?: string;
  children: ReactNode;
};

export function Screen({ board, ...props }: ScreenProps) {
  const { Board } = boardOf(props.basis.content.gameId);
  return <Layout {...props} board={<Board {...board} />} />;
}

const Layout = drawnOnce(
  ({
    basis,
    board,
    after,
    beside,
    doorNote,
    children,
  }: Omit<ScreenProps, "board"> & { board: ReactNode }) => {
    const { content, door } = basis;
    return (
      <>
        {door ? <DoorIntro basis={basis} door={door} note={doorNote} /> : <Intro content={content} />}
        <div className="board">
          {door && showsMessage(basis, door) ? (
            <DoorMessage basis={basis} door={door} note={doorNote} />
          ) : (
            board
          )}
        </div>
        <div className="panel" tabIndex={-1}>
          {children}
        </div>
        <Beside sections={beside}>{after}</Beside>
      </>
    );
  },
  pageKey,
);
