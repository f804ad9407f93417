// Follows the server's clock between replies. The bar is missing when the timer is hidden.

import { cue } from "../cue.js";

const WARNING_SECONDS = 10;
const TICKING_SECONDS = 5;
const STEPS = 400;

export class Timer {
  #left = null;

  constructor(element, { announce, timeUp }) {
    Object.assign(this, { element, announce, timeUp });
    setInterval(() => this.#tick(), 100);
  }

  // `left` is null when nothing is being timed.
  set({ left, paused }) {
    this.#left = left;
    this.runsFrom = performance.now() + paused;
    this.#tick();
  }

  // In milliseconds, or null.
  get left() {
    return this.#left && Math.round(Math.max(0, this.#left - Math.max(0, performance.now() - this.runsFrom)));
  }

  // Goes back to `left`, and stands there until it is next set.
  standAt(left) {
    this.set({ left, paused: Infinity });
  }

  #tick() {
    if (this.#left === null) return;
    const seconds = this.left / 1000;
    if (this.element) this.#draw(seconds, performance.now() < this.runsFrom);
    if (seconds === 0) this.timeUp();
  }

  #draw(seconds, paused) {
    const bar = this.element.querySelector("progress");
    // A step too small to see is not worth a repaint.
    if (Math.abs(bar.value - seconds) > bar.max / STEPS || !seconds) bar.value = seconds;
    this.element.classList.toggle("paused", paused);
    this.element.classList.toggle("low", seconds <= WARNING_SECONDS);
    const whole = Math.ceil(seconds);
    if (whole >= this.lowest) return;
    this.lowest = whole;
    if (whole === WARNING_SECONDS) this.announce(this.element.dataset.warning);
    if (whole > 0 && whole <= TICKING_SECONDS) cue("tick");
  }
}
