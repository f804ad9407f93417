// What happens is told twice: to a screen reader, and as a cue for sound and speech.

import { cue } from "../cue.js";
import { isSkipping } from "./motion.js";

const log = document.getElementById("spoken");
const LINES_KEPT = 12;

export function tell(sound, say, { aloud = true } = {}) {
  if (!isSkipping()) cue(sound, aloud ? say : undefined);
  if (!say) return;
  log.append(Object.assign(document.createElement("p"), { textContent: say }));
  if (log.children.length > LINES_KEPT) log.firstChild.remove();
}
