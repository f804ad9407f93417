// Shows a reply's frames one at a time on the board that is still on screen.

import { flyIn, flyOut, hold, pause } from "./motion.js";
import { tell } from "./voice.js";

// Another seat's move. It may be brief, because its trace stays by the seat through the child's turn.
const HOLD_MS = { sum: 1050, match: 380, draw: 400, wolf: 900, shepherd: 700, black_sheep: 850, dawn: 1400, out: 1000 };
const FLIGHT_MS = 190;
const SLOW = 2.5; // how much longer all that takes for a child whose adult has slowed the bots
const OWN_HOLD_MS = 700;
const MOST_FLYING = 5;
const TALLY_MS = 3000;

const find = (selector) => document.querySelector(`#board ${selector}`);
const seatOf = (seat) => find(`.seat[data-seat="${seat}"]`);
const cardsOf = (seat) => (seatOf(seat).matches(".me") ? find(".hand") : seatOf(seat));

const pace = () => (document.getElementById("board").matches("[data-slow]") ? SLOW : 1);
const traces = new Map(); // for each other seat, its move since the child's last

export function show(template) {
  return ({ cheer, deal, winners, tally }[template.dataset.frame] ?? move)(template.dataset, template.content);
}

export function showTraces() {
  for (const old of document.querySelectorAll("#board .trace")) old.remove();
  for (const [seat, trace] of traces) if (!seatOf(seat).matches(".me")) seatOf(seat).append(trace);
}

function clearTable(phase, content) {
  const board = document.getElementById("board");
  board.dataset.phase = phase;
  for (const part of [...board.children].slice(1)) part.remove();
  board.append(content);
  traces.clear();
  showTraces();
}

async function winners({ say }, content) {
  const cheered = content.querySelector(".cheered");
  clearTable("won", content);
  tell(cheered ? "win" : "turn", say);
  await hold(cheered ? 2800 : 1200 * pace());
}

async function cheer({ answer, say }) {
  find(".blank b").textContent = answer;
  find(".strip").classList.add("right");
  find(".jump")?.classList.add("jumping");
  const total = find(".pending .total");
  if (total) total.textContent = answer;
  tell("right", say);
  await hold(1100);
}

async function deal(_, content) {
  content.firstElementChild.setAttribute("aria-busy", "true");
  document.getElementById("board").replaceWith(content);
  traces.clear();
  tell("card");
  const cards = [find(".top .card"), ...document.querySelectorAll("#board .hand .stack")];
  await Promise.all(cards.map((card, place) => flyIn(card, find(".deck"), { delay: place * 70 })));
}

async function tally({ start }, content) {
  const items = [...content.querySelectorAll("li")];
  const waiting = items.slice(Number(start) + 1);
  for (const item of waiting) item.classList.add("to-count");
  clearTable("tally", content);
  for (const item of waiting) {
    await pause(Math.min(450, TALLY_MS / waiting.length));
    item.classList.remove("to-count");
    tell("tick");
  }
  items.at(-1).classList.add("pending");
  await pause(1300);
}

async function move({ frame, seat, say, sizes, drawn, target, moods }, content) {
  const own = seatOf(seat).matches(".me");
  const strip = find(".strip");
  // The child's own cards, and those of a sum just asked, are on the strip already.
  const arriving = !own && !strip.matches(".asking");
  const earned = frame === "sum" && !arriving;
  for (const other of document.querySelectorAll("#board .seat")) other.classList.toggle("turn", other === seatOf(seat) && frame !== "dawn");
  const hand = content.querySelector(".hand");
  const showHand = () => hand && find(":is(.hand, .pad)").replaceWith(hand);
  if (hand) find(".held")?.remove();
  if (!(own && frame === "draw") && frame !== "black_sheep") showHand();
  strip.className = `strip patch showing${earned ? " right" : ""}`;
  strip.replaceChildren(content.querySelector(".sum"), content.querySelector(".caption"));
  find(".deck").classList.remove("beckons");
  // Saying a draw or a match would take three times as long as showing it.
  const aloud = own || pace() > 1 || (frame !== "draw" && frame !== "match");
  tell(earned ? "right" : { wolf: "wolf", dawn: "dawn", out: "flip" }[frame] ?? "card", say, { aloud });

  const ms = FLIGHT_MS * (own ? 2 : pace());
  const laid = [...strip.querySelectorAll(".laid .card:not(.number)")];
  if (arriving) await arrive(laid, seat, frame === "sum", ms);
  const calm = react(moods.split(","));
  const shown = hold(own && sizes ? OWN_HOLD_MS : HOLD_MS[frame] * pace());
  await fromDeck(Number(drawn), cardsOf(seat), ms * 1.6);
  if (frame === "draw") showHand();
  if (sizes) count(sizes.split(","));
  await shown;
  await Promise.all(laid.map((card) => flyOut(card, card.matches(".black") ? cardsOf(target) : find(card.matches(".special, .lamb") ? ".second" : ".top"), { ms })));
  if (frame === "black_sheep") showHand();
  if (own) traces.clear();
  else if (sizes) traces.set(seat, content.querySelector(".trace"));
  showTraces();
  calm();
  if (sizes) {
    find(".top").replaceChildren(...content.querySelector("[data-top]").children);
    find(".second").replaceChildren(...content.querySelector("[data-special]").children);
  }
}

export function showAsking(seat) {
  arrive([...document.querySelectorAll("#board .sum .card")], seat, true, FLIGHT_MS * 2);
}

/** A bot's cards fly to the strip. One number of a sum is the top sheep, which comes from the pile. */
function arrive(cards, seat, isSum, ms) {
  const old = isSum && cards.find((card) => !card.closest(".last-digit") && card.dataset.card === find(".top .card").dataset.card);
  return Promise.all(cards.map((card, place) => flyIn(card, card === old ? find(".top") : seatOf(seat), { ms, delay: (place * ms) / 4 })));
}

/** Gives each seat's bot the face of its mood, and returns what puts their usual faces back. */
function react(moods) {
  const changed = moods.flatMap((mood, seat) => {
    if (!mood) return [];
    const drawing = seatOf(seat).querySelector(".face use");
    const usual = drawing.getAttribute("href");
    drawing.setAttribute("href", usual.replace(/-\w+$/, `-${mood}`));
    seatOf(seat).dataset.mood = mood;
    return () => {
      drawing.setAttribute("href", usual);
      delete drawing.closest(".seat").dataset.mood;
    };
  });
  return () => changed.forEach((undo) => undo());
}

function count(sizes) {
  sizes.forEach((size, seat) => { seatOf(seat).querySelector(".fan b").textContent = size; });
}

function fromDeck(cards, to, ms) {
  const deck = find(".deck");
  return Promise.all(Array.from({ length: Math.min(cards, MOST_FLYING) }, async (_, place) => {
    const back = document.createElement("span");
    back.className = "card back flying";
    back.append(deck.querySelector("svg").cloneNode(true));
    deck.append(back);
    await flyOut(back, to, { ms, delay: (place * ms) / 4 });
    back.remove();
  }));
}
