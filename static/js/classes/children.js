const everyone = document.getElementById("everyone");

if (everyone) {
  const ticks = [...everyone.form.querySelectorAll("[name=child]")];
  everyone.closest("label").hidden = false;
  everyone.form.addEventListener("change", ({ target }) => {
    if (target === everyone) for (const tick of ticks) tick.checked = everyone.checked;
    everyone.checked = ticks.every((tick) => tick.checked);
  });
}
