// The list of tables refreshes by itself. A switch pauses it, and a failure is shown.
document.addEventListener("htmx:beforeRequest", (event) => {
  if (document.hidden || !document.getElementById("follow").checked) event.preventDefault();
});
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  document.getElementById("adrift").hidden = Boolean(detail.successful);
});
