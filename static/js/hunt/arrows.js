// Arrow keys among scattered buttons. Left and right go in reading order, so every button can be reached.

function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, height };
}

function nearest(buttons, from, down) {
  const start = centre(from);
  const ahead = buttons.flatMap((button) => {
    const { x, y } = centre(button);
    const along = (y - start.y) * (down ? 1 : -1);
    return along > start.height / 2 ? [{ button, distance: along + 2 * Math.abs(x - start.x) }] : [];
  });
  return ahead.sort((a, b) => a.distance - b.distance)[0]?.button ?? from;
}

// The button that a key leads to, or undefined for any other key.
export function buttonAfter(key, buttons, from) {
  const index = buttons.indexOf(from);
  if (!key.startsWith("Arrow")) return { Home: buttons[0], End: buttons.at(-1) }[key];
  if (index < 0) return buttons[0];
  if (key === "ArrowLeft") return buttons.at(index - 1);
  if (key === "ArrowRight") return buttons[(index + 1) % buttons.length];
  return nearest(buttons, from, key === "ArrowDown");
}
