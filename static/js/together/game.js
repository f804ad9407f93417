// Shows only the choices that the chosen game takes.
import { appeared } from "../taps.js";

const form = document.getElementById("game");

function draw() {
  for (const row of form.querySelectorAll("[data-for]")) {
    const hidden = !row.dataset.for.split(" ").includes(form.elements.activity.value);
    if (row.hidden && !hidden) appeared(row);
    row.hidden = hidden;
  }
}

form.addEventListener("change", draw);
addEventListener("pageshow", draw);
draw();
