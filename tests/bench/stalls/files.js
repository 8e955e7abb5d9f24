// The cases that send something large. Each makes its input, and returns the work that is timed.
import assert from "node:assert";
import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { workbook } from "../../support/workbook.js";

const MB = 1024 * 1024;

/** Through the dashboard, from the upload to the page that names the limit. */
const refused =
  (make, limit) =>
  ({ member, campaignId, scaled }) => {
    const { name = "list.csv", bytes } = make(scaled);
    return async () => {
      const body = new FormData();
      body.set("upload:sheet:file", new File([bytes], name));
      const preview = (await member(`/campaigns/${campaignId}/prizes/import`, body)).headers.get("location");
      const page = await (await member(preview)).text();
      // A fraction of the size can be within the limits.
      assert.match(page, scaled(100) < 100 ? /list\.(csv|xlsx)/ : limit);
    };
  };

const HEADER = "Name,Quantity\n";
const cell = (value, place = "") => `<c r="${place}" t="str"><v>${value}</v></c>`;

export const SHEETS = {
  "A cell with 100,000 spaces": refused(
    (scaled) => ({ bytes: `${HEADER}A${" ".repeat(scaled(100_000))}B,1` }),
    /more than 50,000 characters/,
  ),
  "5,000 rows that reach column XFD": refused(
    (scaled) => workbook(`<row>${cell("Tea")}${cell(1, "XFD1")}</row>`.repeat(scaled(5000))),
    /more than 200 columns/,
  ),
  "1,000 rows that share 900 KB": refused(
    (scaled) =>
      workbook('<row><c t="s"><v>0</v></c></row>'.repeat(scaled(1000)), {
        texts: `<si><t>${"a".repeat(900_000)}</t></si>`,
      }),
    /more than 50,000 characters/,
  ),
  "A row of 9 million commas": refused(
    (scaled) => ({ bytes: HEADER + ",".repeat(scaled(9_000_000)) }),
    /more than 250,000 characters/,
  ),
};

/** Sends all of its body whatever the answer, as a browser does, and expects that answer whole. */
async function postToLogin(port, file) {
  const start = '--b\r\ncontent-disposition: form-data; name="upload:image:logo"; filename="a.png"\r\n\r\n';
  const socket = connect({ host: "127.0.0.1", port, allowHalfOpen: true });
  let answer = "";
  socket.on("data", (chunk) => {
    answer += chunk;
  });
  socket.write(
    `POST /login HTTP/1.1\r\nhost: 127.0.0.1\r\ncontent-type: multipart/form-data; boundary=b\r\ncontent-length: ${start.length + file.length}\r\n\r\n${start}`,
  );
  socket.write(file);
  await once(socket, "end");
  await once(socket.end(), "close");
  assert.match(answer, /^HTTP\/1.1 413 .*connection: close.*<\/html>/is);
}

export const UPLOADS = {
  "Twenty 60 MB posts to /login"({ server, scaled }) {
    const file = Buffer.alloc(60 * MB);
    return () => Promise.all(Array.from({ length: scaled(20) }, () => postToLogin(server.port, file)));
  },

  "Thirty 9.9 MB PDFs by the API"({ server, token, scaled }) {
    const pdf = Buffer.alloc(9.9 * MB, "%PDF-1.4\n");
    const body = Buffer.from(
      JSON.stringify({ pdf: `data:application/pdf;base64,${pdf.toString("base64")}` }),
    );
    const headers = { authorization: `Bearer ${token}` };
    async function upload() {
      const sending = request(`${server.url}/api/pdf`, { method: "POST", headers }).end(body);
      const [reply] = await once(sending, "response");
      assert.equal(reply.resume().statusCode, 200);
    }
    return () => Promise.all(Array.from({ length: scaled(30) }, upload));
  },
};
