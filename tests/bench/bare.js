// node:http and nothing else. It reads each request, and answers with the replies that it was given, in turn.
import { createServer } from "node:http";

const replies = [];
while (process.env[`REPLY_${replies.length}`]) {
  const { status, headers, base64 } = JSON.parse(process.env[`REPLY_${replies.length}`]);
  replies.push({ status, headers, body: Buffer.from(base64, "base64") });
}

createServer((request, response) => {
  request.socket.answered ??= 0;
  const { status, headers, body } = replies[request.socket.answered++ % replies.length];
  const answer = () => response.writeHead(status, headers).end(body);
  if (request.method === "GET") answer();
  else request.resume().on("end", answer);
}).listen(Number(process.env.PORT), "127.0.0.1");
