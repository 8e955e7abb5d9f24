const pictureIn = (page: ParentNode) => page.querySelector<HTMLImageElement>(".trivia img");

let kept: HTMLImageElement | undefined;

// A question's picture is never cached, so the one on show is kept for its verdict.
document.addEventListener("play:swap", ({ detail: page }) => {
  const [shown, coming] = [pictureIn(document), pictureIn(page)];
  kept = shown?.naturalWidth && shown.dataset.question === coming?.dataset.question ? shown : undefined;
  if (kept) coming?.removeAttribute("src");
});

document.addEventListener("play:swapped", ({ detail: page }) => {
  if (kept) pictureIn(page)?.replaceWith(kept);
  // On a phone the way on may lie below the window, and the next question above it.
  if (page.matches(".on-board"))
    (page.querySelector("[value=next]") ?? page.querySelector(".trivia"))?.scrollIntoView({
      block: "nearest",
    });
  else if (page.matches(".reveals")) scrollTo(0, 0);
});

export {};
