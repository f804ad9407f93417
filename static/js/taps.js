// A tap counts only on what the child saw. Every child's page loads this, and it stops any other tap
// before the page hears of it. Keys are never stopped.
//
// - Taps that follow each other within QUIET_MS are one flurry. A control takes a tap only if it was on
//   screen for LOOK_MS before the flurry began. A script calls `appeared` for whatever it shows.
// - A second tap on the same control within DOUBLE_MS is ignored.

const LOOK_MS = 400;
const QUIET_MS = 600;
const DOUBLE_MS = 550;
// For `data-repeats`: a key that is tapped twice on purpose, as in 44. Only a finger's bounce is ignored.
const BOUNCE_MS = 200;
const CONTROLS = "a, button, label, summary";
const KEY = "last-touch";

const shownAt = new WeakMap();
let touchedAt = 0, flurryAt = 0, fingerDown = false, counted = { at: 0 };

// A time in the future is never recent, so that a clock that was set back cannot lock the screen.
const within = (ms, from, to) => to >= from && to - from < ms;

/** Says that an element, with every control in it, has just come on screen or changed its meaning. */
export function appeared(element) {
  shownAt.set(element, Date.now());
}

function touch({ timeStamp }) {
  // The event's own time, because a slow tablet may hand it over much later.
  const at = Date.now() - (performance.now() - timeStamp);
  if (!within(QUIET_MS, touchedAt, at)) flurryAt = at;
  touchedAt = at;
  try {
    sessionStorage.setItem(KEY, at);
  } catch {
    // Storage is switched off, so a flurry ends with its page.
  }
}

function wasSeen(control) {
  for (let part = control; part; part = part.parentElement) {
    const shown = shownAt.get(part);
    if (shown > flurryAt - LOOK_MS && shown <= Date.now()) return false;
  }
  return true;
}

function counts(control) {
  // For `data-skips`: it only hurries the page along, so a child who keeps tapping must get through.
  if ("skips" in control.dataset) return !within(QUIET_MS, counted.at, touchedAt);
  const gap = "repeats" in control.dataset ? BOUNCE_MS : DOUBLE_MS;
  return wasSeen(control) && !(control === counted.control && within(gap, counted.at, touchedAt));
}

function judge(event) {
  // A label passes its tap on to its field, and that is the same tap.
  if (!event.detail || event.target.matches("input, select, textarea")) return;
  if (!fingerDown) touch(event); // a screen reader's tap has no finger
  fingerDown = false;
  const control = event.target.closest(CONTROLS);
  if (!control) return;
  if (counts(control)) {
    counted = { control, at: touchedAt };
  } else {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

function pageAppeared() {
  appeared(document.documentElement);
  try {
    counted = { at: (flurryAt = touchedAt = Number(sessionStorage.getItem(KEY))) };
  } catch {
    // as above
  }
}

addEventListener("pointerdown", (event) => {
  if (!event.isPrimary) return;
  fingerDown = true;
  touch(event);
}, { capture: true });
addEventListener("click", judge, { capture: true });
addEventListener("pageshow", ({ persisted }) => persisted && pageAppeared());
pageAppeared();
