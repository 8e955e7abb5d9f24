// The server's CPU for whole journeys, against a bare server's for as many of the same requests and replies.
import { withCopy } from "./folders.js";
import { load, times } from "./load.js";
import { expectStored, medians, ms, perSecond, report } from "./results.js";
import { startBare, startPlayfair } from "./servers.js";
import { firstDoor, memory, nextDoor, visit, wheel, wheelWithForm } from "./visitors.js";

const BARE = { warmUp: 10_000, measured: 40_000 };

/** `count` are measured, after half as many. */
export const JOURNEYS = [
  { name: "Wheel", most: 8, count: 3000, prepare: () => wheel },
  { name: "Wheel with its form first", most: 10, count: 3000, prepare: () => wheelWithForm },
  { name: "Memory", most: 10, count: 1000, prepare: () => memory },
  { name: "A returning player's door", most: 10, count: 2000, prepare: returningPlayers },
];

/** They enter by today's door, and their plays are then moved to yesterday's. */
async function returningPlayers(server, { db, value }, count) {
  const page = await (await fetch(`${server.url}/c/demo-calendar`)).text();
  const today = /name="round" value="(.*?)"/.exec(page)[1];
  const rounds = JSON.parse(value("select calendar from campaigns where slug = 'demo-calendar'")).value
    .rounds;
  const yesterday = rounds[rounds.findIndex(({ id }) => id === today) - 1].id;
  const lastPlay = value("select max(id) from plays");
  const { returned: links } = await visit(server, count, () => firstDoor(today));
  db.prepare("update plays set round_id = ? where id > ?").run(yesterday, lastPlay);
  return () => nextDoor(links.pop(), today);
}

async function withCpuTime(server, work) {
  const before = server.cpuTime();
  return { ...(await work()), cpu: server.cpuTime() - before };
}

/** A bare server's CPU for one request, on average over those of a journey. */
export async function bareCpu(exchanges) {
  const server = await startBare(...exchanges.map(({ reply }) => reply));
  const request = (_, own) => {
    own.sent ??= 0;
    return exchanges[own.sent++ % exchanges.length].request;
  };
  const send = (count) => load({ port: server.port, request, goesOn: times(count) });
  await send(BARE.warmUp);
  const { cpu, count } = await withCpuTime(server, () => send(BARE.measured));
  await server.stop();
  return cpu / count;
}

export async function measureJourney(server, folder, { count, prepare }) {
  const visitor = await prepare(server, folder, count * 1.5);
  await visit(server, count / 2, visitor);
  const finished = () => folder.value("select count(*) from plays where finished_at and lead_id");
  const before = finished();
  const ours = await withCpuTime(server, () => visit(server, count, visitor));
  expectStored("finished plays", finished() - before, count);
  const bare = (await bareCpu(ours.last)) * ours.count;
  return { ratio: ours.cpu / bare, cpu: ours.cpu / count, bare: bare / count, rate: count / ours.seconds };
}

export async function journeys() {
  for (const journey of JOURNEYS) {
    const { ratio, cpu, bare, rate } = await medians(() =>
      withCopy(100_000, async (folder) => {
        const server = await startPlayfair(folder.dataDir);
        return measureJourney(server, folder, journey).finally(server.stop);
      }),
    );
    report(`${journey.name}: CPU of a journey`, ratio, "×", {
      most: journey.most,
      detail: `${ms(cpu)} against ${ms(bare)}; ${perSecond(rate)}`,
    });
  }
}
