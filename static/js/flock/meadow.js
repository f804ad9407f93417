// Makes the meadow answer a tap, and lets its arrows scroll it.

import { cue } from "../cue.js";

document.addEventListener("click", ({ target }) => {
  const tapped = target.closest("[data-sound]");
  if (!tapped) return;
  cue(tapped.dataset.sound);
  tapped.classList.remove("tapped");
  tapped.getBoundingClientRect(); // so that the animation starts again
  tapped.classList.add("tapped");
});

if (document.querySelector("[data-fanfare]")) setTimeout(() => cue("win"), 900);

const field = document.querySelector("[data-scrolls]");
if (field) {
  const [left, right] = document.querySelectorAll("[data-scroll]");
  const showArrows = () => {
    left.hidden = right.hidden = field.scrollWidth <= field.clientWidth + 1;
    left.setAttribute("aria-disabled", field.scrollLeft < 1);
    right.setAttribute("aria-disabled", field.scrollLeft + field.clientWidth >= field.scrollWidth - 1);
  };
  for (const arrow of [left, right]) {
    arrow.addEventListener("click", () => field.scrollBy(arrow.dataset.scroll * field.clientWidth * .7, 0));
  }
  field.addEventListener("scroll", showArrows);
  new ResizeObserver(showArrows).observe(field);
}
