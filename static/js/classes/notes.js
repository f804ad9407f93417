// Parents' evening: what is printed is what the teacher sees typed, and leaving does not lose it unasked.

const form = document.getElementById("notes");
const fields = [...form.querySelectorAll("[data-note]")];
const isUnsaved = (field) => field.value !== field.defaultValue;
let sending = false;

addEventListener("beforeprint", () => {
  for (const field of fields) {
    const printed = document.getElementById(field.dataset.note);
    const text = field.value.trim();
    const paragraph = printed.querySelector("p");
    if (text !== paragraph.textContent) printed.querySelector("small").hidden = true;
    paragraph.textContent = text;
    printed.hidden = !text;
  }
});

form.addEventListener("submit", () => (sending = true));
addEventListener("beforeunload", (event) => {
  if (sending || !fields.some(isUnsaved)) return;
  event.preventDefault();
  event.returnValue = true; // for Chrome before 119
});
