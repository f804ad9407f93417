import { send } from "./send.js";

const form = document.getElementById("card");
let token;

function show(state) {
  for (const part of form.querySelectorAll("[data-when]")) part.hidden = part.dataset.when !== state;
}

async function signIn() {
  show("waiting");
  const result = await send(form, [["token", token]]);
  if (result !== "in") show(result === 404 ? "unknown" : "offline");
}

function readCard() {
  token = location.hash.slice(1);
  if (!token) return;
  history.replaceState(null, "", location.pathname);
  signIn();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  signIn();
});
addEventListener("hashchange", readCard);
readCard();
