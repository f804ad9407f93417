// Tells whoever listens that something happened: `sound` names it, and `say` is a line to read aloud.
export function cue(sound, say) {
  document.dispatchEvent(new CustomEvent("cue", { detail: { sound, say } }));
}
