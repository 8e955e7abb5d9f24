import { renderToStaticMarkup } from "react-dom/server";
import { defineWords } from "~/domain/basics/languages/define-words";
import type { Language } from "~/domain/basics/languages/languages";
import type { Page } from "./document";
import { hashSource } from "./inline-assets";

const CSS =
  "body{display:grid;place-content:center;min-height:90vh;margin:0 24px;background:#faf8f5;color:#57534e;" +
  "font:17px/1.5 system-ui,sans-serif;text-align:center}b{color:#c2530a;font-size:64px;line-height:1}" +
  "h1{margin:16px 0 0;color:#1c1917;font-size:26px}p{max-width:420px}";

const WORDS = defineWords("failure", {
  notFound: "Page not found",
  notFoundText: "This page does not exist, or you have no access to it.",
  refused: "That did not work",
  refusedText: "Please go back and try again.",
  tooLargeText: "This form is larger than 32 KB. Go back and shorten it.",
  broken: "Something went wrong",
  brokenText: "The server could not finish this. Please go back and try again.",
});

function wordsFor(status: number, language: Language): [title: string, text: string] {
  const words = WORDS[language];
  if (status === 404) return [words.notFound, words.notFoundText];
  if (status >= 500) return [words.broken, words.brokenText];
  return [words.refused, status === 413 ? words.tooLargeText : words.refusedText];
}

/**
 * For a failure outside any campaign, where there is no brand to dress it in. Operations give their
 * `cause` in English, so other languages say what the status means.
 */
export function plainPage(status: number, language: Language, cause?: string): Page {
  const [title, text] = wordsFor(status, language);
  const html = renderToStaticMarkup(
    <html lang={language}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width,initial-scale=1" />
        <title>{title}</title>
        <style>{CSS}</style>
      </head>
      <body>
        <main>
          <b>{status}</b>
          <h1>{title}</h1>
          <p>{(language === "en" && cause) || text}</p>
        </main>
      </body>
    </html>,
  );
  return { html: `<!doctype html>${html}`, policy: `default-src 'none'; style-src ${hashSource(CSS)}` };
}
