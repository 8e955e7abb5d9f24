// A visitor without a browser: plain form posts, as with scripts off.

export const post = (url, fields = {}, headers = {}) =>
  fetch(url, { method: "POST", body: new URLSearchParams(fields), headers, redirect: "manual" });

export const pageAt = async (url, headers = {}) => (await fetch(url, { headers })).text();

/** The words on a page, without its markup, styles and scripts. */
export const wordsOf = (html) =>
  html
    .replace(/<(style|script)[\s\S]*?<\/\1>/g, "")
    .replace(/<[^>]+>/g, " ")
    .replace(/\s+/g, " ");

export const wordsAt = async (url) => wordsOf(await pageAt(url));

/** Presses Start on the landing page at `url`. */
export async function startPlay(url, headers = {}) {
  const play = new URL((await post(url, {}, headers)).headers.get("location"), url).href;
  return {
    url: play,
    enter: (email, fields = {}) => post(play, { name: "Ana Roth", email, terms: "on", ...fields }, headers),
    move: (fields = { turn: "0" }) => post(`${play}/move`, fields, headers),
    html: () => pageAt(play, headers),
    words: async () => wordsOf(await pageAt(play, headers)),
  };
}

export async function enterAndSpin(url, email, fields = {}) {
  const play = await startPlay(url);
  await play.enter(email, fields);
  await play.move();
  return play;
}
