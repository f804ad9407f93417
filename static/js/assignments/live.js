// htmx asks for new figures every few seconds. This lets the reader pause it, and says when it fails.

const isLive = (event) => event.detail.elt?.id === "assignments-live";
const follow = document.getElementById("assignments-follow");

document.addEventListener("htmx:beforeRequest", (event) => {
  if (isLive(event) && (document.hidden || !follow.checked)) event.preventDefault();
});

document.addEventListener("htmx:afterRequest", (event) => {
  if (isLive(event)) document.getElementById("assignments-stale").hidden = Boolean(event.detail.successful);
});
