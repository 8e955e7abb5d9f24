// Visits and entries a second, in turn with a bare server that returns the same bytes.
import { SLUG, withCopy } from "./folders.js";
import { get, load, newVisitor, post, times } from "./load.js";
import { expectStored, medians, ms, perSecond, report } from "./results.js";
import { startBare, startPlayfair } from "./servers.js";

export const VISITS = { warmUp: 5000, measured: 30_000 };
export const ENTRIES = { warmUp: 2000, measured: 6000 };
const BARE = { warmUp: 10_000, measured: 60_000 };

/** Warms the server up, then measures. Also returns one of its replies. */
async function measure({ port }, { warmUp, measured }, request, status) {
  let reply;
  const onReply = (_number, _head, bytes) => {
    reply = bytes;
  };
  await load({ port, request, status, goesOn: times(warmUp), onReply });
  return {
    ...(await load({ port, request: (i) => request(warmUp + i), status, goesOn: times(measured) })),
    reply,
  };
}

export const visit = () => get(`/c/${SLUG}`);

/** Presses Start for each entrant, which is not measured, and returns their forms. */
export async function prepareEntries({ port }, count, slug = SLUG, moreFields = () => "") {
  const visitors = Array.from({ length: count }, newVisitor);
  const forms = [];
  await load({
    port,
    request: (i) => post(`/c/${slug}`, "", visitors[i]),
    status: 303,
    goesOn: times(count),
    onReply(i, head) {
      const mailbox = Math.random().toString(36).slice(2);
      const fields = `name=${mailbox.slice(0, 4)}+Bench&email=${mailbox}${i}%40bench.example&terms=on&marketing=on`;
      forms[i] = post(/location: (\S+)/i.exec(head)[1], fields + moreFields(i), visitors[i]);
    },
  });
  return forms;
}

const ofPlayfair = (size) =>
  withCopy(size, async ({ dataDir, value }) => {
    const counts = () => ({
      visits: value("select count(*) from visits"),
      totals: value("select sum(count) from daily_totals where dimension = 'visits'"),
      leads: value("select count(*) from leads"),
      consents: value("select count(*) from consents where kind = 'marketing'"),
      awards: value("select count(*) from awards"),
      mails: value("select count(*) from jobs where kind = 'winner-mail'"),
    });
    const before = counts();
    const server = await startPlayfair(dataDir);
    const page = await measure(server, VISITS, visit, 200);
    const forms = await prepareEntries(server, ENTRIES.warmUp + ENTRIES.measured);
    const entry = await measure(server, ENTRIES, (i) => forms[i], 303);
    const memory = server.peakMemory();
    await server.stop();

    const after = counts();
    const added = (name) => after[name] - before[name];
    for (const name of ["visits", "totals"]) expectStored(name, added(name), VISITS.warmUp + VISITS.measured);
    for (const name of ["leads", "consents"]) expectStored(name, added(name), forms.length);
    expectStored("winner mails", added("mails"), added("awards"));
    if (added("awards") === 0) throw new Error("No entry won anything.");
    return { page, entry, forms, memory };
  });

async function ofBare(reply, request, status) {
  const server = await startBare(reply);
  const result = await measure(server, BARE, request, status);
  await server.stop();
  return result;
}

export async function throughput() {
  let memory = 0;
  const m = await medians(async () => {
    const small = await ofPlayfair(100_000);
    const barePage = await ofBare(small.page.reply, visit, 200);
    const bareEntry = await ofBare(small.entry.reply, (i) => small.forms[i % small.forms.length], 303);
    const large = await ofPlayfair(1_000_000);
    memory = Math.max(memory, small.memory, large.memory);
    return {
      page: small.page.rate,
      p99: small.page.p99,
      entry: small.entry.rate,
      barePage: barePage.rate,
      bareP99: barePage.p99,
      bareEntry: bareEntry.rate,
      largePage: large.page.rate,
      largeEntry: large.entry.rate,
    };
  });
  const compare = (name, ours, theirs, least) =>
    report(name, ours / theirs, "%", { least, detail: `${perSecond(ours)} against ${perSecond(theirs)}` });
  compare("Campaign page, visit recorded", m.page, m.barePage, 0.3);
  report("Its p99", m.p99 / m.bareP99, "×", { most: 30, detail: `${ms(m.p99)} against ${ms(m.bareP99)}` });
  compare("Entry", m.entry, m.bareEntry, 0.06);
  compare("Campaign page, ten times the data", m.largePage, m.page, 0.75);
  compare("Entry, ten times the data", m.largeEntry, m.entry, 0.75);
  report("Peak memory under these loads", memory, "MiB", { most: 250 });
}
