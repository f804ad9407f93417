// Keeps the form's choices possible. The server says which activities can practise a focus.

import { enhanceGrid } from "./grid.js";
import { enhanceWeeks } from "./weeks.js";

const form = document.getElementById("setter");
const switched = document.getElementById("setter-switched");
const activities = [...form.elements.activity];
const goals = [...form.elements.goal];
let asking;

async function offerActivities() {
  asking?.abort();
  asking = new AbortController();
  let able;
  try {
    const reply = await fetch(form.dataset.offer, { method: "POST", body: new FormData(form), signal: asking.signal });
    able = (await reply.json()).activities;
  } catch (error) {
    if (error.name === "AbortError") return;
    able = activities.map(({ value }) => value); // the server still checks the form when it is sent
  }
  for (const activity of activities) activity.disabled = !able.includes(activity.value);
  if (!activities.some(({ checked, disabled }) => checked && !disabled)) {
    activities.find(({ disabled }) => !disabled).checked = true;
    switched.hidden = false;
  }
  offerGoals();
}

function offerGoals() {
  const only = activities.find(({ checked }) => checked)?.dataset.goal;
  for (const goal of goals) {
    goal.disabled = form.elements[goal.value].disabled = Boolean(only) && goal.value !== only;
    if (goal.value === only) goal.checked = true;
  }
}

document.getElementById("setter-focus").addEventListener("change", offerActivities);
for (const activity of activities) {
  activity.addEventListener("change", () => {
    switched.hidden = true;
    offerGoals();
  });
}
for (const goal of goals) form.elements[goal.value].addEventListener("input", () => (goal.checked = true));
for (const grid of form.querySelectorAll(".fact-picker")) enhanceGrid(grid);
if (form.elements.repeats) enhanceWeeks(form);
offerGoals();
