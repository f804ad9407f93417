// A guided play's pointing hand, and the cards that introduce themselves.

import { endLesson, pointAt } from "../pointer.js";
import { appeared } from "../taps.js";
import { tell } from "./voice.js";

/** Points at the next tap of a guided turn, and returns it. Any other board gives undefined. */
export function guide(board, picks) {
  const step = board.querySelector("[data-guide]");
  if (!step) return endLesson();
  const script = step.dataset.guide;
  const card = script.split(",")[picks.cards.length];
  const next = script ? (picks.stacks.get(card) ?? board.querySelector("[data-lay]")) : board.querySelector(".deck");
  pointAt(next, step.textContent);
  next.focus();
  return next;
}

export async function introduce(board) {
  for (const dialog of board.querySelectorAll("dialog.lesson")) {
    dialog.showModal();
    appeared(dialog);
    tell("flip", dialog.getAttribute("aria-label"));
    await new Promise((resolve) => dialog.addEventListener("close", resolve));
    appeared(document.body);
    const body = new FormData(document.getElementById("move"));
    body.set("card", dialog.dataset.card);
    // If this is lost, the card only introduces itself again.
    await fetch(dialog.dataset.url, { method: "POST", body, signal: AbortSignal.timeout(2000) }).catch(() => {});
    dialog.remove();
  }
}
