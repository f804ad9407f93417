// Turns the page's cues into sound and speech, as far as the adults and the mute button allow.

import { readMenu } from "./menus.js";
import { hush, say, unlockSpeech } from "./speech.js";
import { play, unlockSound } from "./tones.js";

const allowed = document.querySelector("meta[name=voice]").content.split(" ");
const button = document.getElementById("mute");
let muted = false, lastLine;

function remember(storing) {
  try {
    storing(localStorage);
  } catch {
    // Storage is switched off, so the choice lasts for this page.
  }
}

function hear({ sound, say: line }) {
  lastLine = line || lastLine;
  if (muted) return;
  if (sound && allowed.includes("sound")) play(sound);
  if (line && allowed.includes("speech")) say(line);
}

function unlock({ target }) {
  if (muted) return;
  if (allowed.includes("sound")) unlockSound();
  // A line that was dropped is said now, unless this tap leaves the page.
  if (allowed.includes("speech")) unlockSpeech({ catchUp: !target.closest("a, form button, #mute") });
}

remember((storage) => { muted = storage.getItem("muted") === "true"; });
button?.setAttribute("aria-pressed", muted);
button?.addEventListener("click", () => {
  muted = !muted;
  button.setAttribute("aria-pressed", muted);
  remember((storage) => storage.setItem("muted", muted));
  if (muted) hush();
  else hear({ sound: "tap", say: lastLine });
});

document.addEventListener("cue", ({ detail }) => hear(detail));
// A tap on anything marked `data-read` reads it; with no words of its own, the last line is read again.
document.addEventListener("click", ({ target }) => {
  const marked = target.closest("[data-read]");
  if (marked) hear({ say: marked.dataset.read || lastLine });
});
for (const kind of ["touchend", "mouseup", "keydown"]) addEventListener(kind, unlock, { capture: true });

const greeting = document.querySelector("[data-greeting]");
if (greeting) readMenu(greeting);
