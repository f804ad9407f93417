// Opens the choice of sums, and shows the personal bests that belong to the chosen table and timer.

import { appeared } from "../taps.js";

const form = document.querySelector(".hunt-menu form");
const skills = form.querySelector(".skills");

form.querySelector(".signs").addEventListener("click", () => {
  skills.showModal();
  appeared(skills);
});
skills.querySelector("[type=button]").addEventListener("click", () => {
  skills.close();
  appeared(form.parentElement);
});

form.addEventListener("change", () => {
  const chosen = new FormData(form);
  if (!chosen.has("photos")) return;
  for (const record of form.querySelectorAll(".record")) {
    const { photos, pace } = record.dataset;
    record.hidden = photos !== chosen.get("photos") || pace !== (chosen.get("pace") ?? "");
  }
});
