// Lists the weeks of practice that repeats, so that any can be ticked out.

const DAY = 86_400_000;
const MOST = 53;

export function enhanceWeeks(form) {
  const { opens_on: opens, due_on: due, until, repeats } = form.elements;
  const list = document.getElementById("setter-weeks");
  const skipped = new Set(list.dataset.skipped.split(" "));
  // To a browser plain English is American, but the site's pages then put the day first.
  const language = document.documentElement.lang.replace(/^en$/, "en-GB");
  const named = new Intl.DateTimeFormat(language, { day: "numeric", month: "short", timeZone: "UTC" });

  function draw() {
    const count = Math.min(MOST, Math.floor((until.valueAsNumber - opens.valueAsNumber) / (7 * DAY)) + 1);
    list.replaceChildren(...Array.from({ length: count }, (_, week) => box(new Date(opens.valueAsNumber + week * 7 * DAY))));
    list.parentElement.hidden = !list.children.length;
    if (repeats.checked && !(due.valueAsNumber - opens.valueAsNumber < 7 * DAY)) due.valueAsNumber = opens.valueAsNumber + 6 * DAY;
  }

  function box(day) {
    const value = day.toISOString().split("T")[0];
    const input = Object.assign(document.createElement("input"), { type: "checkbox", name: "skip", value, checked: skipped.has(value) });
    input.addEventListener("change", () => (input.checked ? skipped.add(value) : skipped.delete(value)));
    const label = document.createElement("label");
    label.append(input, named.format(day));
    return label;
  }

  // The later dates keep their distance from the first, until they are chosen themselves.
  for (const later of [due, until]) {
    let distance = later.valueAsNumber - opens.valueAsNumber;
    later.addEventListener("input", () => (distance = NaN));
    opens.addEventListener("change", () => {
      if (Number.isFinite(opens.valueAsNumber + distance)) later.valueAsNumber = opens.valueAsNumber + distance;
    });
  }
  for (const field of [opens, until, repeats]) field.addEventListener("change", draw);
  draw();
}
