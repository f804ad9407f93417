// Hangs up the pile photo by photo, as large as the screen allows.

import { cue } from "../cue.js";
import { appeared } from "../taps.js";
import { prefersStillness, wait } from "./pace.js";

const WHOLE_SHOW_MS = 9000;
const SLOWEST_MS = 450;

const root = document.querySelector(".show");
const [rows, skip, score] = [".rows", ".skip", ".score"].map((selector) => root.querySelector(selector));
const photos = rows.querySelectorAll(".photo");
// Smaller photos would not save a long list of short rows from scrolling.
const smallest = rows.classList.contains("many") ? 40 : 30;
const isLaying = () => root.classList.contains("laying");

const scrolls = () => rows.scrollHeight > rows.clientHeight;
const wraps = () => [...rows.querySelectorAll(".line")].some((line) => line.firstElementChild.offsetTop !== line.lastElementChild.offsetTop);

// Returns whether the photos could be made small enough.
function shrinkWhile(isTooBig) {
  rows.style.removeProperty("--w");
  let size = photos[0]?.offsetWidth ?? 0;
  while (size > smallest && isTooBig()) {
    size = Math.max(smallest, size * 0.93);
    rows.style.setProperty("--w", `${size}px`);
  }
  return !isTooBig();
}

function fit() {
  // A row that runs on to a second line looks like two rows, so that is the last resort.
  if (!shrinkWhile(() => scrolls() || wraps())) shrinkWhile(scrolls);
  if (!isLaying()) rows.querySelector(".best")?.scrollIntoView({ block: "nearest" });
}

function finish() {
  if (!isLaying()) return;
  root.classList.remove("laying");
  appeared(score);
  fit();
  score.focus({ preventScroll: true });
  cue(photos.length ? "win" : "tap", score.querySelector("#verdict").textContent);
}

async function lay() {
  const beat = Math.min(SLOWEST_MS, WHOLE_SHOW_MS / (photos.length + rows.children.length));
  for (const row of rows.querySelectorAll(".row")) {
    row.classList.add("hung");
    if (row.querySelector(".same")) cue("flip");
    for (const photo of row.querySelectorAll(".photo")) {
      await wait(beat);
      if (!isLaying()) return;
      photo.classList.add("hung");
      photo.scrollIntoView({ block: "nearest", behavior: prefersStillness() ? "auto" : "smooth" });
      cue("card");
    }
    row.classList.add("counted");
    await wait(beat);
  }
  finish();
}

fit();
addEventListener("resize", fit);
skip.addEventListener("click", finish);
skip.focus();
lay();
