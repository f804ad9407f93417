// The chosen file stays in its field, and is sent again for each choice in the preview.
const form = document.getElementById("source");
const preview = document.getElementById("preview");
const { names, file } = form.elements;

// Whatever is on its way answers an older question.
function startAgain() {
  htmx.trigger(form, "htmx:abort");
  preview.replaceChildren();
}

function complain(id) {
  preview.replaceChildren(document.getElementById(id).content.cloneNode(true));
}

// A preview of the old text must not be confirmed by mistake.
names.addEventListener("input", ({ inputType }) => {
  startAgain();
  file.value = "";
  if (inputType === "insertFromPaste") htmx.trigger(form, "submit");
});
file.addEventListener("change", () => {
  startAgain();
  if (file.files.length) htmx.trigger(form, "submit");
});
preview.addEventListener("change", ({ target }) => {
  if (target.form === form) {
    preview.querySelector(".confirm button")?.setAttribute("disabled", "");
    htmx.trigger(form, "submit");
  } else {
    // The count was for the list as it came.
    document.getElementById("adding").hidden = true;
    document.getElementById("as-chosen").hidden = false;
  }
});

form.addEventListener("htmx:confirm", (event) => {
  if ((file.files[0] ?? new Blob([names.value])).size <= form.dataset.mostBytes) return;
  event.preventDefault();
  complain("too-large");
});
form.addEventListener("htmx:responseError", ({ detail }) => {
  complain([400, 413].includes(detail.xhr.status) ? "too-large" : "not-sent");
});
for (const failure of ["htmx:sendError", "htmx:timeout"]) form.addEventListener(failure, () => complain("not-sent"));

preview.addEventListener("htmx:afterSwap", () => {
  if (preview.getBoundingClientRect().top > innerHeight * 0.7) preview.scrollIntoView();
});
