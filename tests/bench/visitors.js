// Visitors without scripts, from the first page to the result. Each yields a request, and is given its reply.
import assert from "node:assert";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { SLUG } from "./folders.js";
import { get, load, newVisitor, post } from "./load.js";

function htmlOf({ head, bytes }) {
  const body = bytes.subarray(head.length);
  return (/content-encoding: br/i.test(head) ? brotliDecompressSync(body) : gunzipSync(body)).toString();
}

function* open(path, visitor) {
  const reply = yield get(path, visitor);
  assert.match(reply.head, /^HTTP\/1.1 200/);
  return { path, read: () => htmlOf(reply) };
}

/** Posts a form and follows the redirect. */
function* send(path, fields, visitor) {
  const { head } = yield post(path, fields, visitor);
  assert.match(head, /^HTTP\/1.1 303/);
  return yield* open(/location: (\S+)/i.exec(head)[1], visitor);
}

function details() {
  const mailbox = Math.random().toString(36).slice(2);
  return `name=${mailbox.slice(0, 4)}+Bench&email=${mailbox}%40bench.example&terms=on&marketing=on`;
}

export function* wheel() {
  const visitor = newVisitor();
  const landing = yield* open(`/c/${SLUG}`, visitor);
  const form = yield* send(landing.path, "", visitor);
  const board = yield* send(form.path, details(), visitor);
  yield* send(`${board.path}/move`, "turn=0", visitor);
}

export function* wheelWithForm() {
  const visitor = newVisitor();
  const landing = yield* open("/c/demo-brand", visitor);
  yield* send(landing.path, details(), visitor);
}

/** Turns the cards in order, and takes each pair as soon as it knows it. */
export function* memory() {
  const visitor = newVisitor();
  const landing = yield* open("/c/demo-memory", visitor);
  let page = yield* send(landing.path, "", visitor);
  const faces = [];
  let turn = 0;
  function* turnCard(place) {
    page = yield* send(`${page.path}/move`, `turn=${turn++}&card=${place}`, visitor);
    faces[place] ??= new RegExp(`id="card-${place}".*?<img.*?src="(.*?)"`).exec(page.read())[1];
    return faces.findIndex((face, other) => face === faces[place] && other !== place);
  }
  for (let pairs = 0; pairs < 3; ) {
    const first = faces.length;
    const known = yield* turnCard(first);
    const second = known >= 0 ? known : faces.length;
    const partner = yield* turnCard(second);
    if (partner < 0) continue;
    if (partner !== first) for (const place of [second, partner]) yield* turnCard(place);
    pairs++;
  }
  yield* send(page.path, details(), visitor);
}

/** A newcomer enters by today's door. Returns their personal link. */
export function* firstDoor(round) {
  const visitor = newVisitor();
  const form = yield* send("/c/demo-calendar", `round=${round}`, visitor);
  const board = yield* send(form.path, details(), visitor);
  const result = yield* send(`${board.path}/move`, "turn=0", visitor);
  return /href="(\/c\/demo-calendar\/me\/.*?)"/.exec(result.read())[1];
}

export function* nextDoor(link, round) {
  const visitor = newVisitor();
  const own = yield* open(link, visitor);
  const board = yield* send(own.path, `after=1&round=${round}`, visitor);
  yield* send(`${board.path}/move`, "turn=0", visitor);
}

/** Lets `count` visitors go their way. Returns the load's figures, what they returned, and the last one's exchanges. */
export async function visit({ port }, count, visitor) {
  const returned = [];
  let [begun, last] = [0, []];
  const figures = await load({
    port,
    goesOn(_, own) {
      if (own.next) return true;
      if (begun === count) return false;
      Object.assign(own, { steps: visitor(begun++), exchanges: [] });
      own.next = own.steps.next().value;
      return true;
    },
    request: (_, own) => own.next,
    onReply(_, head, bytes, own) {
      own.exchanges.push({ request: own.next, reply: bytes });
      const { done, value } = own.steps.next({ head, bytes });
      own.next = done ? undefined : value;
      if (!done) return;
      returned.push(value);
      last = own.exchanges;
    },
  });
  return { ...figures, returned, last };
}
