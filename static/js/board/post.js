// Posts one action, and keeps trying until the server has answered. The version makes a resend harmless.

const form = document.getElementById("move");
const reply = document.getElementById("reply");
const trouble = document.getElementById("trouble");
const RETRY_MS = [300, 1000, 2000, 4000];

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
  for (let failures = 0; ; failures++) {
    reply.replaceChildren();
    const xhr = await attempt(values);
    if (reply.querySelector("[data-board]")) {
      trouble.hidden = true;
      return [...reply.children];
    }
    if (xhr.getResponseHeader("HX-Redirect")) return new Promise(() => {});
    if (xhr.status >= 400 && xhr.status < 500) return new Promise(() => location.reload());
    // One lost request is not worth a message.
    trouble.dataset.cause = xhr.status ? "failing" : "offline";
    trouble.hidden = failures === 0;
    await untilWorthTrying(RETRY_MS[Math.min(failures, RETRY_MS.length - 1)]);
  }
}
