import { cue } from "../cue.js";
import { send } from "./send.js";

const IDLE_MS = 60_000;
const form = document.getElementById("keypad");
const tapped = [];
let sending = false;
let idle;

// A child who walks away must not leave their name, or two of their pictures, for the next one.
function wait() {
  clearTimeout(idle);
  idle = setTimeout(() => location.replace(document.getElementById("names").href), IDLE_MS);
}

// The slots show stars, not the pictures, so that a neighbour cannot read them off the screen.
function draw(state = "") {
  form.dataset.state = state;
  form.querySelectorAll(".slot").forEach((slot, place) => slot.classList.toggle("filled", place < tapped.length));
  for (const key of form.querySelectorAll("[aria-pressed]")) key.setAttribute("aria-pressed", tapped.includes(key.value));
}

async function tap(key) {
  if (key.id === "undo") tapped.pop();
  else if (!tapped.includes(key.value)) tapped.push(key.value);
  draw();
  cue("tap"); // the same for every picture, and never its name
  if (tapped.length < form.querySelectorAll(".slot").length) return;
  sending = true;
  const result = await send(form, tapped.map((picture) => ["picture", picture]));
  if (result === "in") return;
  if (result !== 200 && result !== "offline") return location.reload();
  tapped.length = 0;
  sending = false;
  const state = result === 200 ? "wrong" : "offline";
  draw(state);
  cue("wrong", form.querySelector(`.${state}`).textContent);
}

form?.addEventListener("click", ({ target }) => {
  const key = target.closest("button");
  if (key && !sending) tap(key);
});
addEventListener("click", wait);
addEventListener("keydown", wait);
wait();
