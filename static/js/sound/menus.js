// Reads a menu to a child who cannot: its greeting, what they choose, and what they rest a finger or the mouse on.

import { cue } from "../cue.js";

const REST_MS = 600;
const CONTROLS = "a, button, label, summary";
let resting, timer;

function wordsOf(control) {
  const label = (control.control ?? control).getAttribute("aria-label");
  return (label ?? control.innerText).replace(/\s+/g, " ").trim();
}

function restOn(control) {
  if (control === resting) return;
  resting = control;
  clearTimeout(timer);
  // A neighbour must not hear a child's secret pictures.
  if (control && !control.closest(".keypad-pictures")) timer = setTimeout(() => cue(null, wordsOf(control)), REST_MS);
}

export function readMenu(greeting) {
  const greet = () => cue(null, greeting.dataset.greeting || greeting.textContent);
  greeting.addEventListener("click", greet);
  // A game's greeting goes when the game starts, and then nothing may talk over its sums.
  const rest = ({ target }) => restOn(greeting.isConnected ? target.closest(CONTROLS) : null);
  for (const kind of ["pointermove", "pointerdown"]) document.addEventListener(kind, rest);
  for (const kind of ["pointerup", "pointercancel"]) document.addEventListener(kind, () => clearTimeout(timer));
  document.addEventListener("pointerout", ({ relatedTarget }) => relatedTarget || restOn(null));
  document.addEventListener("change", ({ target }) => {
    if (!target.checked || !target.labels[0]) return;
    const legend = target.closest("fieldset")?.querySelector("legend")?.textContent;
    cue("tap", [legend, wordsOf(target.labels[0])].filter(Boolean).join(": "));
  });
  greet();
}
