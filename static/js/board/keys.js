// Arrow keys walk along a row of buttons, as a shorter way than Tab.

const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export function walk(row, key) {
  if (!row || !(key in STEPS)) return false;
  const buttons = [...row.querySelectorAll("button:enabled")];
  const place = buttons.indexOf(document.activeElement);
  buttons.at(place < 0 ? Math.min(0, STEPS[key]) : (place + STEPS[key]) % buttons.length)?.focus();
  return true;
}
