// For pages on which a code for an online shop can be won.

// Unlike the clipboard's own API, this way works in a frame and without HTTPS.
function offer(): void {
  for (const button of document.querySelectorAll<HTMLButtonElement>("[data-copied]")) {
    button.hidden = false;
    button.onclick = () => {
      getSelection()?.selectAllChildren(button.parentElement?.querySelector("code") ?? button);
      if (document.execCommand("copy")) button.textContent = button.dataset.copied ?? "";
    };
  }
}

offer();
document.addEventListener("play:swapped", offer);

// The embed's tab asks for the code. Only a site that may know it is told.
addEventListener("message", ({ source, origin, data }) => {
  const code = document.querySelector<HTMLElement>("code[data-sites]");
  const sites = code?.dataset.sites?.split(" ");
  const isTrusted = sites?.includes("*") || sites?.includes(origin.replace("//www.", "//"));
  if (source === parent && data === "playfair:code" && isTrusted)
    parent.postMessage({ code: code?.textContent }, origin);
});

export {};
