// Takes a kiosk back to its start after a pause, and leaves no page of the play in its history.
const RETRY_MS = 5000;

const bar = () => document.getElementById("kiosk") as HTMLFormElement;

let timer: ReturnType<typeof setTimeout>;

function wait(): void {
  clearTimeout(timer);
  timer = setTimeout(leave, Number(bar().dataset.seconds) * 1000);
  for (const animation of bar().getAnimations({ subtree: true })) animation.currentTime = 0;
}

/** While the server is away the browser would show its error page, and stay there. */
async function leave(): Promise<void> {
  clearTimeout(timer);
  const isStart = document.querySelector(".on-start,.on-closed");
  if (!isStart) document.querySelector("main")?.replaceChildren();
  // The terms have a tab of their own.
  if (document.querySelector(".document") && history.length === 1) close();
  const response = await fetch(bar().action).catch(() => undefined);
  if (response && response.status < 500) return location.replace(response.url);
  document.getElementById("offline")?.removeAttribute("hidden");
  timer = setTimeout(leave, RETRY_MS);
}

for (const name of ["pointerdown", "keydown", "input", "play:swapped"])
  document.addEventListener(name, wait, true);
document.addEventListener(
  "submit",
  (event) => {
    if (event.target !== bar()) return;
    event.preventDefault();
    leave();
  },
  true,
);
addEventListener("pageshow", (event) => event.persisted && location.reload());
wait();

export {};
