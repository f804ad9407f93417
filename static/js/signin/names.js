import { write } from "./device.js";

// Nobody is sitting here now, so other tabs must drop the last child's page.
write({});

// A tablet can show this page for days: look for new children and new settings when it wakes.
const loaded = Date.now();
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && navigator.onLine && Date.now() - loaded > 60_000) location.reload();
});
