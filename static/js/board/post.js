// Posts one action, and keeps trying until the server has answered. The version makes a resend harmless.

import { cue } from "../cue.js";

const form = document.getElementById("move");
const reply = document.getElementById("reply");
const trouble = document.getElementById("trouble");
const RETRY_MS = [300, 1000, 2000, 4000];
// A server that hangs gives no error, so the wait itself is told.
const PATIENCE_MS = 2500;

function explain(cause) {
  if (!trouble.hidden && trouble.dataset.cause === cause) return;
  trouble.dataset.cause = cause;
  trouble.hidden = false;
  cue(null, trouble.querySelector(`[data-when="${cause}"]`).textContent);
}

function attempt(values) {
  return new Promise((resolve) => {
    form.addEventListener("htmx:afterRequest", ({ detail }) => resolve(detail.xhr), { once: true });
    htmx.ajax("POST", form.getAttribute("action"), { source: form, target: reply, swap: "innerHTML settle:0", values }).catch(() => {});
  });
}

function untilWorthTrying(ms) {
  return new Promise((resolve) => {
    setTimeout(resolve, ms);
    addEventListener("online", resolve, { once: true });
  });
}

/** Resolves to the reply's templates. It never resolves when the page is about to be left. */
export async function post(values) {
  const patience = setTimeout(() => trouble.hidden && explain(navigator.onLine ? "failing" : "offline"), PATIENCE_MS);
  for (let failures = 0; ; failures++) {
    reply.replaceChildren();
    const xhr = await attempt(values);
    if (reply.querySelector("[data-board]")) {
      clearTimeout(patience);
      trouble.hidden = true;
      return [...reply.children];
    }
    if (xhr.getResponseHeader("HX-Redirect")) return new Promise(() => {});
    if (xhr.status >= 400 && xhr.status < 500) return new Promise(() => location.reload());
    // One lost request is not worth a message.
    if (failures) explain(xhr.status ? "failing" : "offline");
    await untilWorthTrying(RETRY_MS[Math.min(failures, RETRY_MS.length - 1)]);
  }
}
