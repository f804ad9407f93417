// "3, 2, 1, Echt Schaf!" The server's clock starts only after it.

import { cue } from "../cue.js";
import { wait } from "./pace.js";

const BEAT_MS = 650;
export const COUNTDOWN_MS = 4 * BEAT_MS;

export function startTapped(curtain) {
  const start = curtain.querySelector("button");
  start.disabled = false;
  start.focus();
  return new Promise((resolve) => start.addEventListener("click", resolve));
}

// Ends after `ms`. A player who comes late to a race gets only the beats that are left.
export async function countDown(root, announce, ms = COUNTDOWN_MS) {
  const curtain = root.querySelector(".countdown");
  const words = ["3", "2", "1", curtain.dataset.go];
  const end = performance.now() + ms;
  root.querySelector(".ready").remove();
  curtain.hidden = false;
  for (const [index, word] of words.entries()) {
    const after = (words.length - 1 - index) * BEAT_MS;
    if (ms <= after) continue;
    curtain.replaceChildren(Object.assign(document.createElement("b"), { textContent: word }));
    curtain.classList.toggle("go", !after);
    cue(after ? "tick" : "go", word);
    announce(word);
    await wait(end - after - performance.now());
  }
  curtain.remove();
}
