// htmx keeps the tables up to date. This keeps a change from stealing a tap, and says what is new.
import { cue } from "../cue.js";
import { appeared } from "../taps.js";

const all = (selector) => [...document.querySelectorAll(`#live ${selector}`)];
const controls = () => [...document.querySelectorAll("#live button, a.table-row")];
const look = () => ({
  controls: controls().map((control) => control.id),
  people: all(".round-table .stool:not(.free, .awaited)").length,
  hosting: all(".hosted").length,
  news: all("[data-news]")[0]?.dataset.news,
});
let before = look();
let fingerDown = false;

addEventListener("pointerdown", () => (fingerDown = true));
for (const kind of ["pointerup", "pointercancel", "blur"]) addEventListener(kind, () => (fingerDown = false));

document.addEventListener("htmx:beforeRequest", (event) => document.hidden && event.preventDefault());
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  document.getElementById("adrift").hidden = Boolean(detail.successful);
});
// The next poll brings the same change.
document.addEventListener("htmx:beforeSwap", ({ detail }) => fingerDown && (detail.shouldSwap = false));
document.addEventListener("htmx:afterSwap", () => {
  const now = look();
  const moved = now.hosting !== before.hosting;
  controls().forEach((control, place) => control.id !== before.controls[place] && appeared(control));
  if (moved) appeared(document.querySelector("main"));
  const arrived = now.people > before.people;
  if (arrived) all(".stool:not(.free, .awaited)").pop().classList.add("arriving");
  if (arrived || now.news !== before.news) cue(arrived ? "right" : null, now.news !== before.news ? now.news : "");
  before = now;
});

const greeting = document.querySelector("[data-greeting]");
if (before.news) cue(null, `${greeting.textContent}. ${before.news}`);
