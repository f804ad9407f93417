// Two to six players, with a child among them. The server checks this too.
import { cue } from "../cue.js";
import { appeared } from "../taps.js";

const form = document.getElementById("faces");
const rule = document.getElementById("rule");
const ticked = () => [...form.querySelectorAll(":checked")];

function refuse(event) {
  event.preventDefault();
  rule.hidden = false;
  cue("wrong", rule.textContent);
}

function draw() {
  form.classList.toggle("ready", ticked().length > 1 && ticked().some((box) => "child" in box.dataset));
}

form.addEventListener("click", (event) => {
  const full = ticked().length - (event.target.checked ? 1 : 0) >= form.dataset.most;
  if (full && (event.target.checked || event.target.closest("a"))) refuse(event);
});
form.addEventListener("change", ({ target }) => {
  if (target.closest(".grown-up")) appeared(form.querySelector(".faces")); // another comes or goes, and all move
  rule.hidden = true;
  draw();
});
form.addEventListener("submit", (event) => form.classList.contains("ready") || refuse(event));
addEventListener("pageshow", draw);
draw();
