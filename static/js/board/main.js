// The board's loop: read a tap, post it, show what happened, and put the new board in place.

import { pointAt } from "../pointer.js";
import { appeared } from "../taps.js";
import { show, showAsking, showTraces } from "./frames.js";
import { walk } from "./keys.js";
import { skip, stopSkipping } from "./motion.js";
import { Typing } from "./pad.js";
import { Picks } from "./picks.js";
import { post } from "./post.js";
import { guide, introduce } from "./teaching.js";
import { tell } from "./voice.js";

const skipper = document.getElementById("skip");
export const board = () => document.getElementById("board");
let picks, typing, pointed, shownAt, shownVersion, busy = true;

export const isBusy = () => busy;

// Nobody is taken away from a table that they share.
const celebration = () => board().querySelector("#board:not([data-place]) [data-goal-met]")?.dataset.goalMet;
const betweenRounds = (one) => ["counting", "game_over"].includes(one.dataset.phase);

async function settle({ mark, asks } = {}, quiet = false, before = board()) {
  const now = board();
  // A goal that is met in mid-round waits for the round's result.
  if (celebration() && [before, now].some(betweenRounds)) return location.assign(celebration());
  if (now.querySelector("dialog")) await introduce(now.querySelector("dialog"));
  busy = false;
  // A refusal leaves the version as it was, and the child is still thinking about the same turn.
  if (now.dataset.version !== shownVersion) [shownVersion, shownAt] = [now.dataset.version, performance.now()];
  const earlier = picks;
  picks = now.querySelector(".building") && new Picks(now);
  typing = now.querySelector(".pad") && new Typing(now);
  if (picks && now.querySelector("[data-keeps-picks]")) picks.choose({ cards: earlier.cards });
  if (mark === "wrong") now.querySelector(".strip").classList.add("wobble");
  if (asks) showAsking(asks);
  const sound = mark === "wrong" || now.querySelector(".refused") ? "wrong" : now.matches("[data-phase=game_over], :has(.cheered)") ? "win" : "turn";
  if (!quiet) tell(now.dataset.phase === "waiting" ? null : sound, now.querySelector("[data-guide]")?.textContent ?? now.dataset.say);
  pointed = guide(now, picks);
  document.dispatchEvent(new Event("board:settled"));
}

export function send(values) {
  const { version, place } = board().dataset;
  return present(post({ ...values, version, ...(place && { place }), ms: Math.round(performance.now() - shownAt) }));
}

/** Shows a reply's frames, and then its board. */
export async function present(reply) {
  busy = true;
  const before = board();
  before.setAttribute("aria-busy", "true");
  const templates = await reply;
  const last = templates.pop();
  skipper.hidden = !templates.length;
  for (const frame of templates) await show(frame);
  skipper.hidden = true;
  stopSkipping();
  board().replaceWith(last.content);
  showTraces();
  // The whole page, because the tools lay under the skip button.
  appeared(document.body);
  board().querySelector("[data-focus]")?.focus({ preventScroll: true });
  // Someone else's thinking changes nothing on a waiting page, and is not announced again.
  const same = !templates.length && board().dataset.say === before.dataset.say;
  settle(last.dataset, same && board().dataset.phase === "waiting", before);
}

function confirm() {
  if (picks) send(picks.values);
  else if (typing?.digits) send({ action: "answer", n: typing.digits });
  else if (!typing) board().querySelector("[data-do=proceed]")?.click();
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("#board button, #skip");
  if (!button) return;
  const data = button.dataset;
  if (button === skipper) return skip();
  if (busy || (pointed && button !== pointed)) return;
  if (data.do === "proceed" && celebration()) location.assign(celebration());
  else if (data.do) send({ action: data.do });
  else if ("lay" in data || "enter" in data) confirm();
  else if (data.n && typing.confirms) typing.type(data.n);
  else if (data.n) send({ action: "answer", n: data.n });
  else if ("erase" in data) typing.erase();
  else if (data.count) picks?.pick(button);
  else if (data.sign) picks.choose({ sign: data.sign === picks.sign ? "" : data.sign });
  else if (data.target) picks.choose({ target: data.target });
  else if (data.place) picks.takeBack(Number(data.place));
  else if ("undo" in data) picks.takeBack();
  if (pointed) pointed = busy ? pointAt(null) : guide(board(), picks);
});

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || target.closest("dialog")) return;
  if (event.repeat && !key.startsWith("Arrow") && key !== "Tab") return event.preventDefault();
  if (busy) {
    if (!skipper.hidden && ["Enter", " ", "Escape"].includes(key) && !target.closest("a")) skip();
    return;
  }
  if (pointed) return;
  const inRow = target.closest(".hand, .pad");
  if (typing && /^\d$/.test(key)) {
    if (typing.type(key)) confirm();
    else typing.pad.focus();
  } else if (key === "Backspace") typing ? typing.erase() : picks?.takeBack();
  else if (picks?.hasSigns && (key === "+" || key === "-")) picks.choose({ sign: key });
  // In the hand, Space picks a card and Enter plays what has been picked.
  else if (key === "Enter" && (!target.closest("a, button") || (inRow && picks?.cards.length === 2))) confirm();
  else if (!walk(board().querySelector(".hand, .pad"), key)) return;
  event.preventDefault();
});

settle();
