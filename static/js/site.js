// Small conveniences for adults' pages. Every page works without them.

for (const field of document.querySelectorAll("[data-browser-zone]")) {
  field.value = Intl.DateTimeFormat().resolvedOptions().timeZone ?? field.value;
}

document.addEventListener("click", (event) => {
  const { target } = event;
  // A double click's second half may land on the next page, where Close has become Reopen.
  if (event.detail > 1 && target.closest("form button")?.type === "submit") event.preventDefault();
  if (target.closest("[data-print]")) window.print();
});
