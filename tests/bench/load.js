// A load generator on bare sockets. autocannon rebuilds each request that varies, and would then be
// slower than the bare server, which flatters every ratio.
import { connect } from "node:net";

const CONNECTIONS = 32;
const PATIENCE_MS = 30_000;
const BROWSER =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) AppleWebKit/605.1.15 Version/18.1 Mobile/15E148 Safari/604.1";

let visitors = 0;

/** The headers of a visitor who has not been seen before. The address is only ever a header. */
export function newVisitor() {
  const number = Math.imul(++visitors, 2_654_435_761) >>> 5;
  const address = `${80 + (number >>> 24)}.${(number >>> 16) & 255}.${(number >>> 8) & 255}.${number & 255}`;
  return `user-agent: ${BROWSER}\r\nx-forwarded-for: ${address}\r\naccept-encoding: gzip, deflate, br\r\naccept-language: en\r\n`;
}

export const get = (path, visitor = newVisitor()) =>
  `GET ${path} HTTP/1.1\r\nhost: 127.0.0.1\r\n${visitor}\r\n`;

export const post = (path, body, visitor = newVisitor()) =>
  `POST ${path} HTTP/1.1\r\nhost: 127.0.0.1\r\n${visitor}content-type: application/x-www-form-urlencoded\r\ncontent-length: ${body.length}\r\n\r\n${body}`;

/**
 * Sends `request(i)` for as long as `goesOn(i)`, one at a time on each connection to loopback. A reply
 * with another status than `status` fails the run. `onReply` gets each reply's number, head and bytes.
 * The last argument of all three is an object of the connection's own.
 */
export async function load({ port, request, goesOn, status = "", onReply }) {
  const times = [];
  let sent = 0;
  const began = performance.now();
  const connection = () =>
    new Promise((done, failed) => {
      const socket = connect({ port, host: "127.0.0.1", noDelay: true, timeout: PATIENCE_MS }, send);
      let [number, sentAt, received] = [0, 0, undefined];
      const own = {};
      function send() {
        if (!goesOn(sent, own)) return done(socket.destroy());
        [number, sentAt, received] = [sent++, performance.now(), undefined];
        socket.write(request(number, own));
      }
      socket.on("data", (chunk) => {
        received = received ? Buffer.concat([received, chunk]) : chunk;
        const bodyAt = received.indexOf("\r\n\r\n") + 4;
        const head = received.toString("latin1", 0, bodyAt);
        const length = /content-length: (\d+)/i.exec(head)?.[1];
        const isWhole = length
          ? received.length >= bodyAt + Number(length)
          : received.toString("latin1", received.length - 7) === "\r\n0\r\n\r\n";
        if (bodyAt < 4 || !isWhole) return;
        times.push(performance.now() - sentAt);
        if (!head.startsWith(`HTTP/1.1 ${status}`))
          return socket.destroy(new Error(`Unexpected reply: ${head}`));
        onReply?.(number, head, received, own);
        send();
      });
      socket.on("timeout", () => socket.destroy(new Error("No reply came.")));
      socket.on("end", () => socket.destroy(new Error("The server closed the connection.")));
      socket.on("error", failed);
    });
  await Promise.all(Array.from({ length: CONNECTIONS }, connection));
  const seconds = (performance.now() - began) / 1000;
  const sorted = Float64Array.from(times).sort();
  return {
    count: sorted.length,
    seconds,
    rate: sorted.length / seconds,
    p99: sorted[Math.floor(sorted.length * 0.99)],
    max: sorted.at(-1),
  };
}

export const times = (count) => (i) => i < count;
