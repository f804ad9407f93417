// A shared table: shows the others' moves, and tells the server who is there and who is not.

import { watchPlay } from "../changes.js";
import { board, isBusy, present, send } from "./main.js";

const STILL_HERE_MS = 20000;
const NUDGE_AGAIN_MS = 10000;
const form = document.getElementById("move");
const { changes, front, patience } = document.getElementById("company").dataset;
// `passed` is a version that the page need not show, because nothing in it touches this seat's question.
let heard = 0, passed = 0, asking = false, sentAt = Date.now(), nudger;

const shown = () => Math.max(Number(board().dataset.version), passed);
const isActing = () => Boolean(board().querySelector(".building, .pad, [data-do=proceed]"));
const isAway = () => Boolean(board().querySelector("[data-do=here]"));
const isWaiting = () => Boolean(board().querySelector(".awaited"));

/** A post whose reply nobody reads: the stream brings whatever comes of it. */
function note(action) {
  const body = new FormData(form);
  const { version, place } = board().dataset;
  for (const [name, value] of Object.entries({ action, version, place })) body.set(name, value);
  return fetch(form.getAttribute("action"), { method: "POST", body: new URLSearchParams(body), keepalive: true }).catch(() => null);
}

async function catchUp() {
  if (asking || isBusy() || heard <= shown()) return;
  asking = true;
  const asked = board(), target = heard;
  const { version, place } = asked.dataset;
  const query = new URLSearchParams({ version, place, ...(isActing() && { acting: 1 }) });
  const reply = await fetch(`${form.getAttribute("action")}?${query}`, { signal: AbortSignal.timeout(10000) }).catch(() => null);
  const text = reply?.ok ? await reply.text().catch(() => null) : null;
  asking = false;
  if (reply?.status === 404) return location.replace(front);
  if (text === null) return setTimeout(catchUp, 1000);
  if (isBusy() || board() !== asked) return catchUp();
  if (reply.status === 204) {
    const away = (reply.headers.get("X-Away") ?? "").split(" ");
    for (const seat of board().querySelectorAll(".seat")) seat.classList.toggle("away", away.includes(seat.dataset.seat));
    passed = target;
    return catchUp();
  }
  const holder = document.createElement("template");
  holder.innerHTML = text;
  present([...holder.content.children]);
}

function waitPatiently(ms = patience * 1000) {
  clearTimeout(nudger);
  if (!isWaiting()) return;
  nudger = setTimeout(async () => {
    // After a lost connection the others get their whole minute again.
    const reply = await note("nudge");
    waitPatiently(reply?.ok ? NUDGE_AGAIN_MS : undefined);
  }, ms);
}

function settled() {
  if (!changes) return isWaiting() && send({ action: "nudge" }); // this device no longer holds the awaited seat
  sentAt = Date.now();
  waitPatiently();
  catchUp();
}

// Picking cards sends nothing, and must not look like being away.
function touched() {
  if (!isActing() || Date.now() - sentAt < STILL_HERE_MS) return;
  sentAt = Date.now();
  note("here");
}

document.addEventListener("board:settled", settled);
if (changes) {
  watchPlay(changes, {
    shown,
    onChange(version) {
      heard = Math.max(heard, version);
      catchUp();
    },
    onGone: () => location.replace(front),
  });
  for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, touched);
  addEventListener("click", ({ target }) => target.closest("[data-leave]") && note("leave"));
}
if (!isBusy()) isAway() && changes ? send({ action: "here" }) : settled();
