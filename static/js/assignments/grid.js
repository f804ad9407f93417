// A grid of facts is one tab stop, with arrow keys inside it and a button for each whole row.

const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export function enhanceGrid(grid) {
  const rows = [...grid.querySelectorAll(".fact-row")].map((row) => [...row.querySelectorAll("button, input")]);
  const controls = rows.flat();
  const count = grid.querySelector("summary .tag");
  const stopAt = (stop) => controls.forEach((control) => (control.tabIndex = control === stop ? 0 : -1));
  stopAt(controls[0]);

  grid.addEventListener("focusin", ({ target }) => controls.includes(target) && stopAt(target));
  grid.addEventListener("keydown", (event) => {
    const row = rows.findIndex((cells) => cells.includes(event.target));
    if (row < 0 || !STEPS[event.key]) return;
    const [down, across] = STEPS[event.key];
    rows[row + down]?.[rows[row].indexOf(event.target) + across]?.focus();
    event.preventDefault();
  });
  grid.addEventListener("change", () => {
    const picked = grid.querySelectorAll("input:checked").length;
    count.textContent = picked;
    count.hidden = !picked;
  });
  for (const [button, ...boxes] of rows) {
    button.addEventListener("click", () => {
      const pick = !boxes.every(({ checked }) => checked);
      for (const box of boxes) box.checked = pick;
      boxes[0].dispatchEvent(new Event("change", { bubbles: true }));
    });
  }
}
