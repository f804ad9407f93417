// The guided hunt: points at the one tap that the server asks for, and says why.

import { cue } from "../cue.js";
import { pointAt } from "../pointer.js";
import { prefersStillness } from "./pace.js";

export class Guide {
  #prompt = null;

  constructor({ field, hand, stop, announce }) {
    Object.assign(this, { field, hand, stop, announce });
  }

  show(prompt) {
    this.#prompt = prompt;
    this.hand.offerOnly(prompt.do);
    const target = this.#targetOf(prompt);
    pointAt(target, prompt.say);
    target.focus({ preventScroll: true });
    this.announce(prompt.say);
    cue(null, prompt.say);
  }

  // Whether this is the tap that was asked for. Any other gets the prompt again.
  takes(action) {
    const prompt = this.#prompt;
    if (!prompt) return false;
    if (action.do === prompt.do && (action.do !== "turn" || action.place === prompt.place)) {
      this.#prompt = null;
      pointAt(null);
      return true;
    }
    this.show(prompt);
    if (!prefersStillness()) this.#targetOf(prompt).animate({ scale: [1, 1.15, 1] }, 300);
    return false;
  }

  #targetOf(prompt) {
    return { turn: this.field.buttons[prompt.place], stop: this.stop, ...this.hand.buttons }[prompt.do];
  }
}
