// A name that is typed for a group shows at once beside each child.

const form = document.getElementById("groups");

for (const field of form.querySelectorAll("[data-names-group]")) {
  const choices = [...form.querySelectorAll(`[type="radio"][value="${field.name}"]`)];
  const show = () => {
    const unused = "spare" in field.dataset && !field.value.trim() && !choices.some(({ checked }) => checked);
    for (const choice of choices) {
      choice.nextElementSibling.textContent = field.value.trim() || field.placeholder;
      choice.parentElement.hidden = unused;
    }
  };
  field.addEventListener("input", show);
  show();
}
