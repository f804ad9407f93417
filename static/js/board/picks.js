// The cards that the child has tapped, laid out on the strip. The server alone judges them.

import { cue } from "../cue.js";
import { flyIn } from "./motion.js";

const MODES = { W: "wolf", S: "shepherd", B: "black" };
const ONE_PLACE = ["threat", "guarded", "shepherd"];

export class Picks {
  cards = [];
  sign = "";
  target = "";

  constructor(board) {
    this.strip = board.querySelector(".building");
    this.stacks = new Map([...board.querySelectorAll(".hand .stack")].map((stack) => [stack.firstElementChild.dataset.card, stack]));
    this.places = [...this.strip.querySelectorAll(".place")].map((button) => ({ button, empty: button.firstElementChild, label: button.getAttribute("aria-label") }));
    this.top = Number(this.strip.querySelector(".given .card").dataset.card);
    this.hasSigns = Boolean(this.strip.querySelector("[data-sign]"));
    this.draw();
  }

  get values() {
    return { action: "lay", cards: this.cards.join(","), sign: this.sign, target: this.target };
  }

  get mode() {
    const special = this.cards.map((card) => MODES[card]).find(Boolean);
    const twin = this.cards.length === 1 && !this.sign && Number(this.cards[0]) === this.top;
    return this.strip.dataset.rule || special || (twin ? "match" : "sum");
  }

  left(card) {
    return this.stacks.get(card).dataset.count - this.cards.filter((picked) => picked === card).length;
  }

  pick(stack) {
    const { card } = stack.firstElementChild.dataset;
    if (!this.left(card)) return this.takeBack(this.cards.lastIndexOf(card));
    // A full strip gives up its last card, so a change of mind is one tap.
    if (ONE_PLACE.includes(this.mode) || card === "S") this.cards = [];
    this.cards = [...this.cards.slice(0, 1), card].sort((a, b) => (b in MODES) - (a in MODES));
    // In a product, a lamb can only be the last digit.
    if (!this.hasSigns && this.cards[0] === "L") this.cards.reverse();
    this.target = "";
    this.strip.querySelector(".refused")?.remove();
    this.draw();
    const placed = this.places[this.cards.lastIndexOf(card)].button.firstElementChild;
    flyIn(placed, stack, { ms: 180 });
    cue("tap");
  }

  takeBack(place = this.cards.length - 1) {
    this.cards.splice(place, 1);
    if (!this.cards.length) this.sign = "";
    this.target = "";
    this.draw();
  }

  choose(choice) {
    Object.assign(this, choice);
    this.draw();
  }

  /** The sign that the table will read when the child has chosen none. */
  get shownSign() {
    if (this.sign || this.cards.length < 2 || !this.hasSigns) return this.sign;
    if (this.cards.join() === this.strip.dataset.hinted) return this.strip.dataset.hintedSign;
    const [second, result] = this.cards.map(Number);
    if (Number.isNaN(result)) return this.top + second <= this.strip.dataset.highest ? "+" : "-";
    return result > Math.max(this.top, second || 0) ? "+" : "-";
  }

  draw() {
    // The hint's two cards make the hint's sum, whichever was tapped first.
    if (!this.sign && [...this.cards].reverse().join() === this.strip.dataset.hinted) this.cards.reverse();
    const { strip, mode, shownSign } = this;
    strip.dataset.mode = mode;
    strip.dataset.picked = this.cards.length;
    strip.classList.toggle("swapped", mode === "sum" && shownSign === "-" && this.cards[0] > this.top);
    for (const button of strip.querySelectorAll("[data-sign]")) button.setAttribute("aria-pressed", button.dataset.sign === shownSign);
    this.places.forEach(({ button, empty, label }, place) => {
      const card = this.stacks.get(this.cards[place])?.firstElementChild;
      button.replaceChildren(card?.cloneNode(true) ?? empty);
      button.setAttribute("aria-label", card?.getAttribute("aria-label") ?? label);
      button.disabled = !card;
    });
    for (const [card, stack] of this.stacks) {
      stack.dataset.left = stack.querySelector(".badge b").textContent = this.left(card);
      stack.setAttribute("aria-pressed", this.cards.includes(card));
    }
    this.drawVictims(mode, this.stacks.get(this.cards[1])?.firstElementChild.dataset ?? {});
  }

  drawVictims(mode, { weight, handSizes = "" }) {
    const sizes = "weightOnly" in this.strip.dataset ? [weight] : handSizes.split(",");
    const victims = [...this.strip.querySelectorAll(".victim")];
    const fitting = victims.filter((victim) => mode === "black" && sizes.includes(victim.dataset.cards));
    this.target ||= fitting[0]?.dataset.target ?? "";
    for (const victim of victims) {
      victim.disabled = !fitting.includes(victim);
      victim.setAttribute("aria-pressed", victim.dataset.target === this.target);
      victim.querySelector(".badge").textContent = mode === "black" ? victim.dataset.cards : (weight ?? "?");
    }
  }
}
