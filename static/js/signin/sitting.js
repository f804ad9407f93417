// Keeps a child's page from whoever uses the device next: in an old tab, or after idling.
import { read, write } from "./device.js";

const form = document.getElementById("sitting");
const { sitting, idle, note, stay } = form.dataset;
let over = false;

// Times come from the wall clock, because timers stand still while a tablet sleeps.
function check() {
  // A tab in the background waits, or it could sign out the child whose card has just opened another.
  if (over || document.hidden) return;
  const state = read();
  const replaced = state.sitting !== sitting;
  if (!replaced && !(idle && Date.now() - state.touched >= idle * 1000)) return;
  over = true;
  document.documentElement.hidden = true;
  if (replaced) location.replace("/");
  else post(form.action).finally(() => location.replace("/"));
}

function post(url) {
  const signal = AbortSignal.timeout(5000);
  return fetch(url, { method: "POST", body: new FormData(form), redirect: "manual", signal }).catch(() => {});
}

function touched(event) {
  check();
  if (over) return event.stopImmediatePropagation();
  const now = Date.now();
  const state = { ...read(), touched: now };
  // Choosing cards sends nothing, so the server must be told that someone is still here.
  if (now - state.noted >= note * 1000) {
    state.noted = now;
    post(stay);
  }
  write(state);
}

if (read().sitting !== sitting) write({ sitting, touched: Date.now(), noted: Date.now() });
check();

document.addEventListener("visibilitychange", check);
if (idle) {
  setInterval(check, 1000);
  for (const kind of ["pointerdown", "keydown", "click"]) addEventListener(kind, touched, { capture: true });
}
