// The Photo Show: each player's pile in turn, and then the score.

import { watchPlay } from "../changes.js";
import { cue } from "../cue.js";
import { appeared } from "../taps.js";
import { wait } from "./pace.js";
import { Rows } from "./rows.js";

const ALONE_MS = 9000;
const EACH_MS = 4000;
const APPLAUSE_MS = 1500;

const root = document.querySelector(".show");
const [skip, score] = [".skip", ".score"].map((selector) => root.querySelector(selector));
const piles = new Map([...root.querySelectorAll(".rows")].map((element) => [element.id, new Rows(element)]));
// A face for each player, with their score. A child who played alone has none.
const faces = [...root.querySelectorAll(".scorers [aria-controls]")];
const isLaying = () => root.classList.contains("laying");
let [current] = piles.values();

function fit() {
  current?.fit();
  if (!isLaying()) current?.showBest();
}

function bringOn(face) {
  current = piles.get(face.getAttribute("aria-controls"));
  for (const pile of piles.values()) pile.element.hidden = pile !== current;
  for (const other of faces) other.setAttribute("aria-pressed", other === face);
  fit();
}

function finish() {
  if (!isLaying()) return;
  root.classList.remove("laying");
  const first = faces.find((face) => "first" in face.dataset);
  if (first) bringOn(first);
  else fit();
  appeared(score);
  score.focus({ preventScroll: true });
  cue(root.querySelector(".rows .photo") ? "win" : "tap", score.querySelector("#verdict").textContent);
}

async function lay() {
  const due = faces.filter((face) => !face.classList.contains("scored"));
  if (!faces.length) await current?.hang(ALONE_MS, isLaying);
  for (const face of due) {
    bringOn(face);
    cue(null, face.dataset.name);
    await current.hang(due.length > 1 ? EACH_MS : ALONE_MS, isLaying);
    if (!isLaying()) return;
    face.classList.add("scored");
    cue("right", face.dataset.score);
    await wait(APPLAUSE_MS);
    if (!isLaying()) return;
  }
  finish();
}

// In a tournament of races, someone else may open the next one first.
function listenForNext(called) {
  const stop = watchPlay(called.dataset.changes, {
    shown: () => Number(called.dataset.version),
    onChange() {
      stop();
      called.hidden = false;
      if (!isLaying()) cue("go", called.textContent);
    },
  });
}

if (root.querySelector(".called[hidden]")) listenForNext(root.querySelector(".called"));
fit();
addEventListener("resize", fit);
for (const face of faces) face.addEventListener("click", () => isLaying() || bringOn(face));
skip.addEventListener("click", finish);
skip.focus();
lay();
