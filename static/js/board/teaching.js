// A guided play's pointing hand, and the cards that introduce themselves.

import { endLesson, pointAt } from "../pointer.js";
import { appeared } from "../taps.js";
import { actOut } from "./acting.js";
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

export async function introduce(dialog) {
  dialog.showModal();
  appeared(dialog);
  const perform = () => {
    tell("flip", dialog.getAttribute("aria-label"));
    actOut(dialog);
  };
  dialog.querySelector("[data-again]").addEventListener("click", perform);
  perform();
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  pointAt(null);
  appeared(document.body);
  const body = new FormData(document.getElementById("move"));
  body.set("card", dialog.dataset.card);
  body.set("play", dialog.dataset.play);
  // If this is lost, the card only introduces itself again.
  await fetch(dialog.dataset.url, { method: "POST", body, signal: AbortSignal.timeout(2000) }).catch(() => {});
  dialog.remove();
}
