// "3, 2, 1, Echt Schaf!" The server's clock starts only after it.

import { cue } from "../cue.js";
import { wait } from "./pace.js";

const BEAT_MS = 650;

export async function countDown(root, announce) {
  const [ready, curtain] = [".ready", ".countdown"].map((selector) => root.querySelector(selector));
  const start = ready.querySelector("button");
  start.disabled = false;
  start.focus();
  await new Promise((resolve) => start.addEventListener("click", resolve));
  ready.remove();
  curtain.hidden = false;
  for (const word of ["3", "2", "1", curtain.dataset.go]) {
    const last = word === curtain.dataset.go;
    curtain.replaceChildren(Object.assign(document.createElement("b"), { textContent: word }));
    curtain.classList.toggle("go", last);
    cue(last ? "go" : "tick", word);
    announce(word);
    await wait(BEAT_MS);
  }
  curtain.remove();
}
