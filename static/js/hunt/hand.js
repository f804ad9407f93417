// The photo in hand, its answers, its two buttons and the basket.

import { appeared } from "../taps.js";
import { buttonAfter } from "./arrows.js";
import { prefersStillness } from "./pace.js";

const WARNING_MS = 4000;

export class Hand {
  #warning;

  constructor(root, onTap) {
    const find = (selector) => root.querySelector(selector);
    this.element = find(".hold");
    this.slot = find(".in-hand");
    this.choice = find(".choice");
    this.answers = find(".answers");
    this.why = find(".why-wrong");
    this.basket = find(".kept");
    this.blanks = { empty: find(".empty-hand").innerHTML, turning: find(".turning").innerHTML };
    this.buttons = { keep: find(".keep"), back: find(".back") };
    for (const [name, button] of Object.entries(this.buttons)) {
      button.addEventListener("click", () => onTap({ do: name }));
    }
    for (const button of this.answers.children) {
      button.addEventListener("click", () => onTap({ do: "answer", given: Number(button.textContent) }));
    }
  }

  get isAsking() {
    return !this.answers.hidden;
  }

  // The action whose shortcut this key is.
  actionFor(key) {
    const matches = ([, button]) => button.getAttribute("aria-keyshortcuts").toLowerCase() === key.toLowerCase();
    return Object.entries(this.buttons).find(matches)?.[0];
  }

  move(key) {
    const open = [...this.answers.children].filter((button) => !button.disabled);
    const next = buttonAfter(key, open, document.activeElement);
    next?.focus();
    return Boolean(next);
  }

  showBlank(kind) {
    this.showTimeLeft(null);
    this.photo = null; // a race may have drawn on the last blank
    this.show({ photo: this.blanks[kind] });
    this.#offer(kind === "turning");
  }

  show({ photo, choices, wrong, why }) {
    const developed = this.isAsking && !choices;
    if (photo !== this.photo) this.slot.innerHTML = this.photo = photo;
    this.slot.classList.toggle("developing", developed);
    this.why.innerHTML = why ?? "";
    this.why.hidden = !why;
    this.answers.hidden = !choices;
    this.choice.hidden = Boolean(choices);
    choices?.forEach((number, index) => {
      Object.assign(this.answers.children[index], { textContent: number, disabled: wrong.includes(number) });
    });
    // Focus rests on the group, so that a second Enter gives no answer by accident.
    if (choices) this.answers.focus({ preventScroll: true });
    this.#offer(true);
    // The answers and Keep take turns in one place. In a plain hunt Keep never moves, so it never waits.
    if (choices || developed) appeared(choices ? this.answers : this.choice);
    this.choice.classList.toggle("arriving", developed);
  }

  // In a race a photo goes back by itself. It fidgets first.
  showTimeLeft(ms) {
    clearTimeout(this.#warning);
    this.slot.classList.remove("slipping");
    if (ms) this.#warning = setTimeout(() => this.slot.classList.add("slipping"), ms - WARNING_MS);
  }

  count(kept) {
    this.basket.querySelector("b").textContent = kept;
    this.basket.dataset.count = kept;
  }

  nudge() {
    if (!prefersStillness()) this.answers.animate({ scale: [1, 1.08, 1] }, 250);
  }

  // A lesson offers one of the two at most.
  offerOnly(action) {
    for (const [name, button] of Object.entries(this.buttons)) button.setAttribute("aria-disabled", name !== action);
  }

  #offer(open) {
    for (const button of Object.values(this.buttons)) button.setAttribute("aria-disabled", !open);
  }
}
