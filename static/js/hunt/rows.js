// One pile's rows. They are hung up photo by photo, as large as the screen allows.

import { cue } from "../cue.js";
import { prefersStillness, wait } from "./pace.js";

const SLOWEST_MS = 450;

export class Rows {
  constructor(element) {
    this.element = element;
    this.photos = element.querySelectorAll(".photo");
  }

  fit() {
    const { element } = this;
    const scrolls = () => element.scrollHeight > element.clientHeight;
    const wraps = () => [...element.querySelectorAll(".line")].some((line) => line.firstElementChild.offsetTop !== line.lastElementChild.offsetTop);
    // A row that runs on to a second line looks like two rows, so that is the last resort.
    if (!this.#shrinkWhile(() => scrolls() || wraps())) this.#shrinkWhile(scrolls);
  }

  showBest() {
    this.element.querySelector(".best")?.scrollIntoView({ block: "nearest" });
  }

  // Takes `ms` at most, and gives up once `goesOn()` is false.
  async hang(ms, goesOn) {
    const beat = Math.min(SLOWEST_MS, ms / (this.photos.length + this.element.children.length));
    for (const row of this.element.querySelectorAll(".row")) {
      row.classList.add("hung");
      if (row.querySelector(".same")) cue("flip");
      for (const photo of row.querySelectorAll(".photo")) {
        await wait(beat);
        if (!goesOn()) return;
        photo.classList.add("hung");
        photo.scrollIntoView({ block: "nearest", behavior: prefersStillness() ? "auto" : "smooth" });
        cue("card");
      }
      row.classList.add("counted");
      await wait(beat);
    }
  }

  // Returns whether the photos could be made small enough.
  #shrinkWhile(isTooBig) {
    const { style, classList } = this.element;
    // Smaller photos would not save a long list of short rows from scrolling.
    const smallest = classList.contains("many") ? 40 : 30;
    style.removeProperty("--w");
    let size = this.photos[0]?.offsetWidth ?? 0;
    while (size > smallest && isTooBig()) {
      size = Math.max(smallest, size * 0.93);
      style.setProperty("--w", `${size}px`);
    }
    return !isTooBig();
  }
}
