// On a class device the celebration ends by itself, so that the next child finds the names.

const form = document.querySelector("form[data-send-after]");
if (form) {
  const timer = setTimeout(() => form.requestSubmit(), form.dataset.sendAfter * 1000);
  form.addEventListener("submit", () => clearTimeout(timer));
}
