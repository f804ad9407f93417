// Soft sounds, made on the spot. Each is a list of notes: [hertz, start, length, loudness].

const TUNES = {
  tap: [[660, 0, .07, .5]],
  tick: [[880, 0, .05, .35]],
  flip: [[440, 0, .06, .5], [587, .04, .08, .5]],
  card: [[330, 0, .09, .6]],
  turn: [[784, 0, .25, .3]],
  right: [[523, 0, .16, 1], [659, .09, .16, 1], [784, .18, .34, 1]],
  // Two level notes that say "hmm": a mistake never sounds like a buzzer.
  wrong: [[349, 0, .14, .6], [330, .16, .22, .6]],
  wolf: [[294, 0, .2, .7], [392, .14, .5, .8], [349, .55, .4, .6]],
  baa: [[494, 0, .1, .9], [466, .07, .1, .8], [494, .14, .1, .8], [440, .21, .1, .7], [415, .28, .24, .6]],
  go: [[784, 0, .12, 1], [1047, .1, .3, 1]],
  dawn: [[392, 0, .5, .7], [523, .22, .5, .7], [659, .44, .8, .7]],
  win: [[523, 0, .2, 1], [659, .14, .2, 1], [784, .28, .2, 1], [1047, .42, .6, 1], [784, .42, .6, .5]],
};
const VOLUME = .14;
let audio;

/** iOS starts sound only inside a tap, and most sounds come later, with the server's reply. */
export function unlockSound() {
  if (!window.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
}

export function play(name) {
  if (!TUNES[name] || !window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  unlockSound();
  for (const [frequency, start, length, loudness] of TUNES[name]) {
    const at = audio.currentTime + start;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const level = new GainNode(audio, { gain: 0 });
    level.gain.setValueAtTime(0, at).linearRampToValueAtTime(VOLUME * loudness, at + .015).exponentialRampToValueAtTime(.001, at + length);
    note.connect(level).connect(audio.destination);
    note.start(at);
    note.stop(at + length);
  }
}
