// The pointing hand of a guided play. It rides inside the thing to tap, so turning the device cannot part them.

const hand = document.getElementById("pointer")?.content.firstElementChild;
const caption = document.getElementById("pointer")?.content.lastElementChild;

/** `line` says why, in writing, because a device may have no voice. It stays until the next one. */
export function pointAt(target, line) {
  if (line) {
    caption.textContent = line;
    document.querySelector(".play").append(caption);
  }
  for (const old of document.querySelectorAll(".pointed")) old.classList.remove("pointed");
  hand.remove();
  if (!target) return;
  target.classList.add("pointed");
  target.append(hand);
}

export function endLesson() {
  caption?.remove();
}
