// The pointing hand of a guided play. It rides inside the thing to tap, so turning the device cannot part them.

const hand = document.getElementById("pointer")?.content.firstElementChild;

export function pointAt(target) {
  for (const old of document.querySelectorAll(".pointed")) old.classList.remove("pointed");
  hand.remove();
  if (!target) return;
  target.classList.add("pointed");
  target.append(hand);
}
