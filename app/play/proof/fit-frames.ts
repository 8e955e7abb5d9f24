// Makes each frame as high as its page, so that nothing is cut off, on paper either.
for (const frame of document.querySelectorAll("iframe")) {
  const fit = (): void => {
    const page = frame.contentDocument;
    if (!page?.body?.firstChild) return;
    page.fonts.ready.then(() => frame.setAttribute("height", `${page.documentElement.scrollHeight}`));
  };
  frame.addEventListener("load", fit);
  fit();
}

const printButton = document.querySelector<HTMLElement>("#print");
printButton?.removeAttribute("hidden");
printButton?.addEventListener("click", async () => {
  const waiting = [...document.querySelectorAll("iframe")].filter(
    (each) => !each.contentDocument?.body?.firstChild,
  );
  printButton.setAttribute("aria-busy", "true");
  await Promise.all(
    waiting.map(
      (frame) =>
        new Promise((loaded) => {
          frame.addEventListener("load", loaded);
          frame.loading = "eager";
        }),
    ),
  );
  printButton.removeAttribute("aria-busy");
  setTimeout(print, 300);
});

export {};
