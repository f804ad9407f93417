// Turns taps into actions, in order, and draws what the server says.

import { cue } from "../cue.js";
import { appeared } from "../taps.js";
import { countDown, startTapped } from "./countdown.js";
import { Field } from "./field.js";
import { Guide } from "./guide.js";
import { Hand } from "./hand.js";
import { Outbox } from "./outbox.js";
import { wait } from "./pace.js";
import { Race } from "./race.js";
import { Timer } from "./timer.js";

// A tap made before its photo arrived waits until the photo has been on screen this long.
const GLIMPSE_MS = 250;
const CURTAIN_MS = 700;

const root = document.querySelector(".hunt");
const find = (selector) => root.querySelector(selector);
const news = find(".news");
const opening = JSON.parse(document.getElementById("state").textContent);
document.getElementById("state").remove();

let held = null; // what the server said is in hand
let heldSince = 0;
let awaiting = null; // the turn or answer whose reply is on its way
let glimpsing = false;
let ended = false;
let closed = false; // the page is on its way to the show, or has said why it cannot go on
let leaving = false; // for the rules, once the server has stopped the clock
let shown = Promise.resolve(); // the closing curtain has had its moment
const taps = [];

const announce = (...parts) => (news.textContent = parts.filter(Boolean).join(" "));
const field = new Field(find(".field"), root.dataset.scatter, (place) => tap({ do: "turn", place }));
const hand = new Hand(root, tap);
const timer = new Timer(find(".timer"), { announce, timeUp });
const rules = find(".tools a");
const race = opening.race && new Race(root, field, { announce, changed: raceChanged, signedOut });
// A race's clock waits for nobody, so there is no time to ask back.
const timeLeft = () => (race ? null : (timer.left ?? (root.dataset.seconds ? root.dataset.seconds * 1000 : null)));
const outbox = new Outbox(root.dataset, opening.applied, { timeLeft, stalled: (left) => race || timer.standAt(left), offline, replied, signedOut });
const guide = opening.prompt && new Guide({ field, hand, stop: find(".stop"), announce: (line) => announce(held?.say, line) });

function tap(action) {
  // An answer tapped before the last one's verdict is a slip of the finger.
  if (ended || leaving || (action.do === "answer" && awaiting)) return;
  if (guide && !guide.takes(action)) return;
  taps.push(action);
  takeTaps();
}

function takeTaps() {
  while (taps.length && !awaiting && !glimpsing && !ended) take(taps.shift());
}

function take(action) {
  if (action.do === "stop") return stop();
  if (action.do === "suspend") return suspend();
  if (held?.choices) return action.do === "answer" ? answer(action.given) : hand.nudge();
  if (action.do === "turn") return turn(action.place);
  if (held && action.do !== "answer") outbox.send(letGo(action.do));
}

function turn(place) {
  if (place === held?.place || !field.has(place)) return;
  if (race && race.holderOf(place) >= 0) return race.showMiss({ place, quicker: race.holderOf(place) });
  const before = held ? [letGo("back")] : [];
  awaiting = { do: "turn", place };
  field.mark(place);
  hand.showBlank("turning");
  cue("flip");
  outbox.send(...before, awaiting);
}

function answer(given) {
  awaiting = { do: "answer", place: held.place, given, ms: Math.round(performance.now() - heldSince) };
  cue("tap");
  outbox.send(awaiting);
}

function letGo(how) {
  const { place } = held;
  held = null;
  field.mark(null);
  if (how === "keep") field.keep(place, hand.basket);
  hand.showBlank("empty");
  hand.count(field.keptCount);
  announce(how === "keep" ? news.dataset.kept : news.dataset.back);
  cue(how === "keep" ? "card" : "tap");
  return { do: how, place };
}

function timeUp() {
  // An answer on its way may yet stop the clock.
  if (!ended && !leaving && awaiting?.do !== "answer") stop();
}

function stop() {
  end();
  outbox.send({ do: "stop" });
}

function suspend() {
  leaving = true;
  taps.length = 0;
  open(false);
  outbox.send({ do: "suspend" });
}

function end() {
  if (ended) return;
  ended = true;
  open(false);
  field.mark(null);
  held = null;
  hand.showBlank("empty");
  if (!race) return finish();
  find(".watching").hidden = false;
  announce(find(".watching").textContent);
  if (!closed) cue("tap", find(".watching").textContent);
}

function finish() {
  find(".finish").hidden = false;
  announce(find(".finish").textContent);
  cue("go");
  shown = wait(CURTAIN_MS);
}

function toTheShow() {
  if (closed) return;
  closed = true;
  end();
  if (race) finish();
  shown.then(() => location.reload());
}

function raceChanged(table) {
  const mine = table.racers[race.me];
  timer.set({ left: table.left, paused: table.starts_in ?? 0 });
  // A reply that is on its way says all of this too.
  if (!outbox.isEmpty) return;
  if (table.over) toTheShow();
  else if (mine.stopped) end();
  else if (held && mine.up !== held.place) outbox.send();
}

function replied(state, sent) {
  if (state.goal && find(".goal")) find(".goal").outerHTML = state.goal;
  if (state.over) {
    if (sent.some((action) => action.do === "keep" && !state.gone.includes(action.place))) return closeWith(".too-late");
    return toTheShow();
  }
  if (leaving) return outbox.isEmpty && location.assign(rules.href);
  // A refusal means that another tab has played on, and the stop was dropped with the rest.
  if (ended && state.refused) outbox.send({ do: "stop" });
  if (outbox.isEmpty && !ended) {
    draw(state);
    guide?.show(state.prompt);
  }
  if (race) race.show(state.race);
  else if (!ended) timer.set(state);
}

function draw(state) {
  const answered = awaiting?.do === "answer" && !state.refused;
  // Each reply repeats a miss until the next photo is turned.
  const missed = state.miss && (awaiting || held || field.keptCount > state.gone.length);
  awaiting = null;
  field.showKept(state.gone);
  hand.count(state.gone.length);
  if (JSON.stringify(state.hand) !== JSON.stringify(held) || state.refused || !state.hand) hold(state.hand, answered);
  if (missed) race.showMiss(state.miss);
  hand.showTimeLeft(state.goes_back_in);
  if (!taps.length || glimpsing) return;
  glimpsing = true;
  wait(GLIMPSE_MS).then(() => {
    glimpsing = false;
    takeTaps();
  });
}

function hold(next, answered) {
  const wasAsking = hand.isAsking;
  held = next;
  heldSince = performance.now();
  field.mark(held?.place);
  if (held) hand.show(held);
  else hand.showBlank("empty");
  if (wasAsking && !hand.isAsking) field.focus();
  if (!held) return;
  const verdict = answered && (held.choices ? "wrong" : "right");
  announce(news.dataset[verdict], held.say);
  if (verdict || held.choices) cue(verdict || "card", held.choices && held.say);
}

function open(isOpen) {
  for (const element of [field.element, hand.element, find(".stop")]) element.inert = !isOpen;
  if (isOpen) (hand.isAsking ? hand.answers : field).focus();
}

function offline(isDown) {
  const curtain = find(".offline");
  if (curtain.hidden !== isDown) return;
  curtain.hidden = !isDown;
  // Leaving now would drop what is waiting to be sent, and lead nowhere.
  find(".home").inert = isDown;
  open(!isDown && !ended && !leaving);
  announce(isDown ? curtain.textContent : held?.say);
  if (isDown) cue(null, curtain.textContent);
  else appeared(root);
}

function signedOut() {
  closeWith(".signed-out");
}

// Ends the hunt on a curtain that says why, and has one way on.
function closeWith(selector) {
  const curtain = find(selector);
  const line = curtain.querySelector("p").textContent;
  closed = true;
  end();
  find(".finish").hidden = find(".offline").hidden = true;
  curtain.hidden = false;
  appeared(curtain);
  announce(line);
  cue(null, line);
  curtain.querySelector("a").focus();
}

function leaveForRules(event) {
  if (ended || timeLeft() === null) return;
  event.preventDefault();
  tap({ do: "suspend" });
}

function pressed(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || field.element.inert) return;
  root.classList.add("keyboard");
  const action = hand.actionFor(event.key);
  if (action && !event.repeat) tap({ do: action });
  const heldEnter = event.repeat && event.key === "Enter";
  if (action || heldEnter || (hand.isAsking ? hand : field).move(event.key)) event.preventDefault();
}

// The photo in hand waits for the countdown too.
draw(opening.suspended ? { ...opening, hand: null } : opening);
timer.set(opening);
if (race) {
  race.show(opening.race);
  await race.start(() => outbox.send({ do: "begin" }));
} else if (!opening.begun || opening.suspended) {
  await startTapped(find(".ready"));
  await countDown(root, announce);
  draw(opening);
  outbox.send({ do: "begin" });
}
open(!ended);
guide?.show(opening.prompt);
find(".stop").addEventListener("click", () => tap({ do: "stop" }));
rules.addEventListener("click", leaveForRules);
document.addEventListener("keydown", pressed);
// A sleeping device's clock stands still, and the server's does not.
document.addEventListener("visibilitychange", () => document.hidden || ended || outbox.send());
