// The face-down photos. It knows their places and never their faces.

import { buttonAfter } from "./arrows.js";
import { prefersStillness } from "./pace.js";
import { scatter } from "./scatter.js";

export class Field {
  #kept = new Set();
  #taken = new Set(); // by the others in a race

  constructor(element, seed, onTap) {
    this.element = element;
    this.buttons = [...element.children];
    this.lifted = [];
    this.#rove(this.buttons[0]);
    this.#lay(seed);
    new ResizeObserver(() => this.#lay(seed)).observe(element);
    this.buttons.forEach((button, place) => {
      button.addEventListener("click", () => onTap(place));
      button.addEventListener("focus", () => this.#rove(button));
    });
  }

  get #left() {
    return this.inOrder.filter((button) => !button.hidden);
  }

  get keptCount() {
    return this.#kept.size;
  }

  has(place) {
    return !this.buttons[place].hidden;
  }

  focus() {
    this.current.focus({ preventScroll: true });
  }

  // Returns whether the key was one that moves.
  move(key) {
    const next = buttonAfter(key, this.#left, this.current);
    next?.focus();
    return Boolean(next);
  }

  mark(place) {
    this.element.querySelector("[aria-current]")?.removeAttribute("aria-current");
    this.buttons[place]?.setAttribute("aria-current", "true");
  }

  showKept(places) {
    this.#kept = new Set(places);
    this.#showGaps();
  }

  showTaken(places) {
    this.#taken = new Set(places);
    this.#showGaps();
  }

  // `holders` has, for each photo in another player's hand, that player's face.
  showLifted(holders) {
    this.buttons.forEach((button, place) => {
      const face = holders.get(place);
      if (face === this.lifted[place]) return;
      this.lifted[place] = face;
      button.querySelector(":scope > svg")?.remove();
      button.setAttribute("aria-disabled", Boolean(face));
      if (face) button.append(face.cloneNode(true));
    });
  }

  keep(place, basket) {
    this.fly(place, basket);
    this.showKept([...this.#kept, place]);
  }

  fly(place, target) {
    const button = this.buttons[place];
    if (prefersStillness() || button.hidden) return;
    const [from, to] = [button, target].map((element) => element.getBoundingClientRect());
    const flier = Object.assign(document.createElement("span"), { className: "flier" });
    flier.append(button.firstElementChild.cloneNode(true));
    this.element.append(flier);
    const { left, top } = button.style;
    const way = `calc(${to.x + to.width / 2 - from.x - from.width / 2}px - 50%) calc(${to.y + to.height / 3 - from.y - from.height / 2}px - 50%)`;
    const frames = [{ left, top }, { left, top, translate: way, rotate: "200deg", scale: 0.6 }];
    flier.animate(frames, { duration: 320, easing: "ease-in" }).onfinish = () => flier.remove();
  }

  #showGaps() {
    this.buttons.forEach((button, place) => {
      if (this.#kept.has(place) || this.#taken.has(place)) this.#remove(button);
      else button.hidden = false;
    });
  }

  #remove(button) {
    if (button === this.current) {
      const hadFocus = button === document.activeElement;
      this.#rove(buttonAfter("ArrowRight", this.#left, button) ?? button);
      if (hadFocus) this.focus();
    }
    button.hidden = true;
  }

  // The field is one stop for the Tab key.
  #rove(button) {
    if (this.current) this.current.tabIndex = -1;
    this.current = button;
    button.tabIndex = 0;
  }

  #lay(seed) {
    const { clientWidth, clientHeight, style } = this.element;
    const shape = `${clientWidth}x${clientHeight}`;
    if (shape === this.shape) return;
    this.shape = shape;
    const { size, spots, order } = scatter(this.buttons.length, clientWidth, clientHeight, seed);
    this.inOrder = order.map((place) => this.buttons[place]);
    style.setProperty("--w", `${size}px`);
    spots.forEach(({ x, y, tilt }, place) => {
      const [left, top] = [x / clientWidth, y / clientHeight].map((share) => `${share * 100}%`);
      Object.assign(this.buttons[place].style, { left, top, rotate: `${tilt}rad` });
    });
    this.element.classList.add("laid");
  }
}
