// Keeps the big screen up to date without a flicker. While the server is away, the last state stays.
const EVERY_MS = 4000;

const partOf = (page: Document, selector: string) => page.querySelector(selector)?.innerHTML;
const rowsOf = (page: Document) => [...page.querySelectorAll<HTMLElement>("[data-row]")];

let shown = partOf(document, "main");

async function look(): Promise<void> {
  const response = await fetch(location.href, { signal: AbortSignal.timeout?.(20_000) });
  if (response.status >= 500) return;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (["style", "header"].some((part) => partOf(page, part) !== partOf(document, part)))
    return location.reload();
  if (partOf(page, "main") === shown) return;
  shown = partOf(page, "main");
  const known = rowsOf(document).map((row) => row.dataset.row);
  for (const row of rowsOf(page)) row.classList.toggle("new", !known.includes(row.dataset.row));
  for (const part of [".invite", "section.card"]) {
    const next = page.querySelector(part);
    if (next && next.innerHTML !== partOf(document, part)) document.querySelector(part)?.replaceWith(next);
  }
}

const lookLater = (): unknown => setTimeout(() => look().then(lookLater, lookLater), EVERY_MS);
lookLater();

export {};
