// Who has signed in refreshes by itself. The page's one switch pauses it, and a failure is shown.
const arrivals = document.getElementById("arrivals");

arrivals?.addEventListener("htmx:beforeRequest", (event) => {
  if (document.hidden || document.getElementById("assignments-follow")?.checked === false) event.preventDefault();
});
arrivals?.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (!detail.successful) document.getElementById("arrivals-stale").hidden = false;
});
