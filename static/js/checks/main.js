// A check's loop: ask for a question, take one answer, let a sheep jump, and ask for the next.

import { walk } from "../board/keys.js";
import { Typing } from "../board/pad.js";
import { post } from "../board/post.js";
import { tell } from "../board/voice.js";
import { appeared } from "../taps.js";
import { Look } from "./look.js";

const TICK_MS = 50;
const board = () => document.getElementById("board");
const questionOn = ({ dataset }) => `${dataset.play} ${dataset.number}`;
const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
let look, typing, ticking; // `typing` is set only while a question takes an answer

async function send(values, from = board()) {
  const [reply] = await post({ ...values, version: from.dataset.version });
  return reply.content.firstElementChild;
}

/** Goes on from a board that the server has sent. `flowing`: the child need not tap to start. */
async function reach(next, flowing = false) {
  const { phase } = next.dataset;
  if (look?.question !== questionOn(next)) {
    look?.forget();
    look = Look.at(questionOn(next));
  }
  if (phase === "asking") return ask(next);
  if (phase === "begun" && look.answer) return reach(await send(look.answer, next));
  if (phase === "begun" && look.digits && look.used >= Number(next.dataset.allowed)) {
    return reach(await send({ action: "timeout", n: look.digits }, next));
  }
  // No question opens on a screen that nobody is looking at.
  if (phase === "ready" && flowing && !document.hidden) look.fresh();
  else if (phase !== "begun") return show(next, phase === "done" ? "win" : null);
  while (document.hidden) await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
  return reach(await send({ action: "look", device: look.device, used: look.used ?? "" }, next));
}

function show(next, sound) {
  if (next !== board()) board().replaceWith(next);
  // The number keys stay where they were, and a child against the clock cannot spare a tap on them.
  next.querySelectorAll(".bar, .waiting, .ending, [data-pass]").forEach(appeared);
  next.querySelector("[data-focus]")?.focus({ preventScroll: true });
  const line = next.querySelector("[data-say]");
  tell(sound, line.dataset.say || line.textContent.trim().replace(/\s+/g, " "));
}

function ask(next) {
  const allowed = Number(next.dataset.allowed);
  show(next, "turn");
  typing = new Typing(next);
  enter(look.digits);
  look.run(allowed ? Number(next.dataset.used) : (look.used ?? 0));
  if (!allowed) return;
  const sand = next.querySelector(".sand i");
  const drain = () => {
    look.tick();
    sand.style.scale = `${Math.max(0, 1 - look.used / allowed)} 1`;
    if (look.used >= allowed) answer("timeout", typing.digits);
  };
  ticking = setInterval(drain, TICK_MS);
  drain();
}

function enter(digits) {
  look.digits = typing.digits = digits;
  typing.draw();
  // In the games one tap on such a pad answers, so here the tick must call for the second.
  typing.pad.querySelector("[data-enter]").classList.toggle("glow", Boolean(digits) && !typing.confirms);
  look.keep();
}

async function answer(action, n) {
  clearInterval(ticking);
  typing = null;
  look.end(action, n);
  const now = board();
  now.dataset.phase = "resting";
  now.querySelector(".strip").replaceChildren();
  now.querySelector(".strip").removeAttribute("aria-label");
  for (const key of now.querySelectorAll(".pad button")) key.disabled = true;
  // Every sheep jumps, with the same sound, so that nothing tells right from wrong.
  now.querySelector(".jump").classList.add("jumping");
  tell("tap");
  const [next] = await Promise.all([send(look.answer), wait(Number(now.dataset.gap))]);
  // After the practice questions, the child starts the real ones.
  reach(next, next.dataset.number !== "1");
}

function confirm() {
  if (typing.digits) answer("answer", typing.digits);
}

function type(digit) {
  // On a pad of whole numbers, a digit that does not fit after the last one takes its place.
  const before = typing.digits;
  typing.type(digit);
  const replaces = !typing.confirms && typing.digits === before && digit <= typing.limit;
  enter(replaces ? digit : typing.digits);
}

function go(button) {
  button.disabled = true;
  reach(board(), true);
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("#board button");
  if (!button) return;
  const data = button.dataset;
  if ("go" in data) go(button);
  else if (!typing) return;
  else if (data.n) typing.confirms ? type(data.n) : enter(data.n);
  else if ("erase" in data) enter(typing.digits.slice(0, -1));
  else if ("enter" in data) confirm();
  else if ("pass" in data) answer("answer", "");
});

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (!typing || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.repeat && !key.startsWith("Arrow") && key !== "Tab") return event.preventDefault();
  if (/^\d$/.test(key)) {
    type(key);
    typing.pad.focus();
  } else if (key === "Backspace") enter(typing.digits.slice(0, -1));
  else if (key === "Enter" && !target.closest("a, button")) confirm();
  else if (!walk(typing.pad, key)) return;
  event.preventDefault();
});

// A page that the Back button brings out of the browser's memory must not show its question again.
addEventListener("pagehide", () => {
  clearInterval(ticking);
  if (typing) look.tick();
  typing = null;
  board().querySelector(".asking")?.replaceChildren();
});
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

reach(board());
