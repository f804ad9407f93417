// Small conveniences for adults' pages. Every page works without them.

for (const field of document.querySelectorAll("[data-browser-zone]")) {
  field.value = Intl.DateTimeFormat().resolvedOptions().timeZone ?? field.value;
}

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-print]")) window.print();
});
