import type { ReactNode } from "react";
import { pictureUrl } from "~/domain/basics/files/pictures";
import { breakable } from "~/domain/basics/text/hyphenate.server";
import type { Placing, Results } from "~/domain/prizes/draws/draw-results.server";
import type { DrawSummary } from "~/domain/prizes/draws/find-draw.server";
import { beaconWords, drawWords } from "~/domain/prizes/draws/ranking-words";
import { type Page, renderPage } from "../document";
import { dateIn, type PageBasis, pathOf } from "../page-basis";
import css from "./draws.css?styles";
import { drawPath } from "./ticket";

export type ShownDraw = DrawSummary & { name: string; image: string };

/** `match` is where the ticket that was asked for stands. */
export type DrawView = { results: Results; top: Placing[]; excluded: Placing[]; match?: Placing };

const wordsIn = (basis: PageBasis, ...draws: Pick<ShownDraw, "method">[]) =>
  drawWords(
    basis.content.language,
    draws.some(({ method }) => method === "scores"),
  );

export function drawsPage(basis: PageBasis, draws: ShownDraw[], ticket: string): Page {
  const words = wordsIn(basis, ...draws);
  return sheet(
    basis,
    words.draws,
    <>
      <h1>{words.draws}</h1>
      {draws.map((draw) => (
        <Title key={draw.id} basis={basis} draw={draw}>
          <h2>
            <a href={drawPath(basis, draw.id, ticket)}>{breakable(draw.name, basis.content.language)}</a>
          </h2>
          <p className="quiet">{dateIn(basis, draw.date)}</p>
        </Title>
      ))}
    </>,
  );
}

export function drawPage(basis: PageBasis, draw: ShownDraw, ticket: string, view?: DrawView): Page {
  const words = wordsIn(basis, draw);
  const results = view?.results;
  const { frozen } = draw;
  const ofBeacon = beaconWords(basis.content.language, draw.method === "scores");
  const promise = frozen
    ? frozen.isLate
      ? ofBeacon.late
      : ofBeacon.frozen({ date: dateIn(basis, frozen.roundAt) })
    : words.promise;
  return sheet(
    basis,
    basis.words.labelled({ label: words.check, value: draw.name }),
    <>
      <Title basis={basis} draw={draw}>
        <h1>{breakable(draw.name, basis.content.language)}</h1>
        <p className="quiet">{basis.content.name}</p>
      </Title>
      {view && <Search basis={basis} draw={draw} ticket={ticket} match={view.match} />}
      <p>{words.methods[draw.method]}</p>
      {draw.usesBeacon && <p>{ofBeacon.method}</p>}
      <dl>
        <Fact name={words.date} text={dateIn(basis, draw.date)} />
        <Fact name={words.drawnAt} text={results && dateIn(basis, results.ranAt)} />
        <Fact name={words.tickets} text={(results ?? frozen)?.total.toLocaleString(basis.words.locale)} />
        <Fact name={words.yourTicket} hex={!results && /^[\da-f]{32}$/.test(ticket) ? ticket : undefined} />
        <Fact name={words.seedHash} hex={draw.seedHash} />
        <Fact name={words.seed} hex={results?.seed} />
        <Fact name={ofBeacon.frozenHash} hex={frozen?.listHash} />
        <Fact name={ofBeacon.round} text={frozen && `${frozen.round} (${dateIn(basis, frozen.roundAt)})`} />
        <Fact name={ofBeacon.signature} hex={frozen?.signature} />
        <Fact name={words.listHash} hex={results?.listHash} />
      </dl>
      {view ? (
        <PublicRecord basis={basis} {...view} />
      ) : (
        draw.state !== "cancelled" && <p className="quiet">{promise}</p>
      )}
    </>,
  );
}

function sheet(basis: PageBasis, title: string, children: ReactNode): Page {
  return renderPage(
    basis,
    { screen: "alone", title, css },
    <article className="card draw">
      {children}
      <p>
        <a href={pathOf(basis)}>{basis.words.backToGame}</a>
      </p>
    </article>,
  );
}

function Title({ basis, draw, children }: { basis: PageBasis; draw: ShownDraw; children: ReactNode }) {
  return (
    <div className="draw-title">
      <img src={pictureUrl(draw.image, "medium.webp")} alt="" />
      <div>
        <span className={`tag ${draw.state}`}>{wordsIn(basis, draw).states[draw.state]}</span>
        {children}
      </div>
    </div>
  );
}

function Fact({ name, text, hex }: { name: string; text?: string; hex?: string }) {
  if (!text && !hex) return null;
  return (
    <div>
      <dt>{name}</dt>
      <dd>{hex ? <samp>{hex}</samp> : text}</dd>
    </div>
  );
}

type SearchProps = { basis: PageBasis; draw: ShownDraw; ticket: string; match?: Placing };

function Search({ basis, draw, ticket, match }: SearchProps) {
  const words = wordsIn(basis, draw);
  return (
    <>
      <form method="post" action={drawPath(basis, draw.id)} className="side-by-side">
        <div className="field">
          <label htmlFor="ticket">{words.find}</label>
          <input
            id="ticket"
            name="ticket"
            defaultValue={ticket}
            required
            autoComplete="off"
            autoCapitalize="none"
            spellCheck={false}
          />
        </div>
        <button id="search" type="submit" className="button">
          {words.search}
        </button>
      </form>
      {ticket && (
        <div className="looked-up" data-news="">
          {match ? <Standings basis={basis} rows={[match]} /> : <p>{words.notFound}</p>}
        </div>
      )}
    </>
  );
}

function PublicRecord({ basis, results, top, excluded }: DrawView & { basis: PageBasis }) {
  const words = wordsIn(basis, results.terms);
  const base = `${basis.base}/draws/${results.prizeId}`;
  const lists = [
    { title: words.ranking, rows: top, more: results.ranked - top.length },
    { title: words.exclusions, rows: excluded, more: results.excluded - excluded.length },
  ].filter(({ rows }) => rows.length > 0);
  return (
    <>
      {lists.map(({ title, rows, more }) => (
        <section key={title}>
          <h2>{title}</h2>
          <Standings basis={basis} rows={rows} />
          {more > 0 && <p className="quiet">{words.more({ count: more })}</p>}
        </section>
      ))}
      <section>
        <h2>{words.verify}</h2>
        <p>{words.verifyText}</p>
        <pre>playfair verify-draw draw-{results.prizeId}.json</pre>
        <div className="side-by-side">
          <a className="button" href={`${base}/record.json`}>
            {words.record}
          </a>
          <a className="button" href={`${base}/certificate.pdf?lang=${basis.content.language}`}>
            {words.certificate}
          </a>
        </div>
      </section>
    </>
  );
}

function Standings({ basis, rows }: { basis: PageBasis; rows: Placing[] }) {
  const words = wordsIn(basis);
  const { locale } = basis.words;
  return (
    <ul className="standings">
      {rows.map(({ rank, ticket, score, verdict, reason }) => (
        <li key={rank}>
          {verdict !== "excluded" && <b>{`${words.rank} ${rank.toLocaleString(locale)}`}</b>}
          <samp>{ticket}</samp>
          {score !== null && <span className="quiet">{words.points({ score })}</span>}
          <span className={`tag ${verdict}`}>{words.verdicts[verdict]}</span>
          {reason && <small>{words.reasons[reason]}</small>}
        </li>
      ))}
    </ul>
  );
}
