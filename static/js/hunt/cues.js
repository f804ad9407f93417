// Moments that a sound or a voice can follow. Nothing here depends on anyone listening.

export function cue(sound, say) {
  document.dispatchEvent(new CustomEvent("cue", { detail: { sound, say } }));
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
