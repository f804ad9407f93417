// Shows a reply's frames one at a time on the board that is still on screen.

import { flyIn, flyOut, hold, pause } from "./motion.js";
import { tell } from "./voice.js";

const HOLD_MS = { sum: 1900, match: 900, draw: 650, wolf: 1600, shepherd: 1300, black_sheep: 1500, dawn: 1800, out: 1600 };
const OWN_HOLD_MS = 700;
const MOST_FLYING = 5;
const TALLY_MS = 3000;

const find = (selector) => document.querySelector(`#board ${selector}`);
const seatOf = (seat) => find(`.seat[data-seat="${seat}"]`);
const cardsOf = (seat) => (seatOf(seat).matches(".me") ? find(".hand") : seatOf(seat));

export function show(template) {
  return ({ cheer, deal, tally }[template.dataset.frame] ?? move)(template.dataset, template.content);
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
  tell("card");
  const cards = [find(".top .card"), ...document.querySelectorAll("#board .hand .stack")];
  await Promise.all(cards.map((card, place) => flyIn(card, find(".deck"), { delay: place * 70 })));
}

async function tally({ start }, content) {
  const board = document.getElementById("board");
  const items = [...content.querySelectorAll("li")];
  const waiting = items.slice(Number(start) + 1);
  for (const item of waiting) item.classList.add("to-count");
  board.dataset.phase = "tally";
  for (const part of [...board.children].slice(1)) part.remove();
  board.append(content);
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
  if (!(own && frame === "draw") && frame !== "black_sheep") showHand();
  strip.className = `strip patch showing${earned ? " right" : ""}`;
  strip.replaceChildren(content.querySelector(".sum"), content.querySelector(".caption"));
  find(".deck").classList.remove("beckons");
  tell(earned ? "right" : { wolf: "wolf", dawn: "dawn", out: "win" }[frame] ?? "card", say);

  const laid = [...strip.querySelectorAll(".laid .card:not(.number)")];
  if (arriving) await arrive(laid, seat, frame === "sum");
  const calm = react(moods.split(","));
  await fromDeck(Number(drawn), cardsOf(seat));
  if (frame === "draw") showHand();
  if (sizes) count(sizes.split(","));
  await hold(own && frame !== "out" && frame !== "dawn" ? OWN_HOLD_MS : HOLD_MS[frame]);
  await Promise.all(laid.map((card) => flyOut(card, card.matches(".black") ? cardsOf(target) : find(card.matches(".special, .lamb") ? ".second" : ".top"))));
  if (frame === "black_sheep") showHand();
  calm();
  if (sizes) {
    find(".top").replaceChildren(...content.querySelector("[data-top]").children);
    find(".second").replaceChildren(...content.querySelector("[data-special]").children);
  }
}

export function showAsking(seat) {
  arrive([...document.querySelectorAll("#board .sum .card")], seat, true);
}

/** A bot's cards fly to the strip. One number of a sum is the top sheep, which comes from the pile. */
function arrive(cards, seat, isSum) {
  const old = isSum && cards.find((card) => !card.closest(".last-digit") && card.dataset.card === find(".top .card").dataset.card);
  return Promise.all(cards.map((card, place) => flyIn(card, card === old ? find(".top") : seatOf(seat), { delay: place * 120 })));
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

function fromDeck(cards, to) {
  const deck = find(".deck");
  return Promise.all(Array.from({ length: Math.min(cards, MOST_FLYING) }, async (_, place) => {
    const back = document.createElement("span");
    back.className = "card back flying";
    back.append(deck.querySelector("svg").cloneNode(true));
    deck.append(back);
    await flyOut(back, to, { ms: 450, delay: place * 130 });
    back.remove();
  }));
}
