import { createSocket } from "node:dgram";
import { once } from "node:events";

const HEADER = 12;
const [NO_ERROR, SERVER_FAILURE, NO_SUCH_NAME] = [0, 2, 3];

/** A DNS server on loopback that knows TXT records only. `records` has a list of texts for each name. */
export async function startDns() {
  const socket = createSocket("udp4");
  const fake = { records: {}, isFailing: false, address: "", stop: () => socket.close() };
  socket.on("message", (query, { port, address }) => {
    const labels = [];
    let at = HEADER;
    for (; query[at] > 0; at += query[at] + 1)
      labels.push(query.toString("ascii", at + 1, at + 1 + query[at]));
    const texts = (!fake.isFailing && fake.records[labels.join(".").toLowerCase()]) || [];
    const code = fake.isFailing ? SERVER_FAILURE : texts.length > 0 ? NO_ERROR : NO_SUCH_NAME;
    // Each answer points back at the question's name, and is of type TXT, class IN, with no lifetime.
    const answers = texts.flatMap((text) => [
      ...[0xc0, HEADER, 0, 16, 0, 1, 0, 0, 0, 0, 0, text.length + 1, text.length],
      ...Buffer.from(text),
    ]);
    const header = [query[0], query[1], 0x81, 0x80 | code, 0, 1, 0, texts.length, 0, 0, 0, 0];
    socket.send(Buffer.from([...header, ...query.subarray(HEADER, at + 5), ...answers]), port, address);
  });
  socket.bind(0, "127.0.0.1");
  await once(socket, "listening");
  fake.address = `127.0.0.1:${socket.address().port}`;
  return fake;
}
