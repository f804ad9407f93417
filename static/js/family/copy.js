// Copies a link. Plain HTTP has no clipboard, so there the button stays hidden.

const button = document.querySelector("[data-copies]");
const field = document.getElementById(button.dataset.copies);

field.addEventListener("focus", () => field.select());
button.hidden = !navigator.clipboard;
button.addEventListener("click", () =>
  navigator.clipboard.writeText(field.value).then(
    () => (button.textContent = button.dataset.copied),
    () => field.focus(),
  ),
);
