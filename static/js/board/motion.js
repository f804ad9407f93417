// Waiting and flying, both of which a tap cuts short.

import { isSpeaking } from "../sound/speech.js";

const LONGEST_LINE_MS = 4000;
const still = matchMedia("(prefers-reduced-motion: reduce)");
const cutters = new Set();
let skipping = false;

export function skip() {
  skipping = true;
  for (const cut of cutters) cut();
}

export function stopSkipping() {
  skipping = false;
}

export const isSkipping = () => skipping;

export function pause(ms) {
  if (skipping) return Promise.resolve();
  return new Promise((resolve) => {
    const done = () => { cutters.delete(done); resolve(); };
    cutters.add(done);
    setTimeout(done, ms);
  });
}

/** A pause that also lets the voice finish its line. */
export async function hold(ms) {
  await pause(ms);
  for (let waited = 0; waited < LONGEST_LINE_MS && !skipping && isSpeaking(); waited += 100) await pause(100);
}

function over(element, other) {
  const here = element.getBoundingClientRect(), there = other.getBoundingClientRect();
  const x = there.x + there.width / 2 - here.x - here.width / 2;
  const y = there.y + there.height / 2 - here.y - here.height / 2;
  return { translate: `${x}px ${y}px`, scale: Math.min(there.width, there.height, here.width * 1.8) / here.width };
}

async function move(element, other, keyframes, { ms = 380, delay = 0, fill }) {
  if (skipping || still.matches || !element || !other) return;
  const animation = element.animate(keyframes(over(element, other)), { duration: ms, delay, fill, easing: "ease-in-out" });
  await pause(ms + delay);
  animation.finish();
}

const HOME = { translate: "0 0", scale: 1 };

export function flyIn(element, from, options) {
  return move(element, from, (away) => [away, HOME], { ...options, fill: "backwards" });
}

export function flyOut(element, to, options) {
  return move(element, to, (away) => [HOME, away], { ...options, fill: "forwards" });
}

/** Leaps up to the other, and comes back. */
export function pounce(element, other, options) {
  return move(element, other, ({ translate }) => {
    const near = { translate: `${parseFloat(translate) - element.offsetWidth * 0.8}px -12%`, scale: 1.25 };
    return [HOME, near, near, HOME];
  }, options);
}
