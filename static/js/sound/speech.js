// Reading aloud. Only voices on the device are used: any other would send a child's words to a server.

// Apple's joke voices (Bahh, Zarvox) and robotic ones (Eddy, Grandma). Their names are translated, so go by the id.
const NOVELTY = /com\.apple\.(eloquence|speech\.synthesis\.voice\.(?!alex|samantha|daniel|karen|moira|tessa|fiona|anna|xander|ellen))/i;
// Chrome on a Mac gives no ids.
const NOVELTY_NAMES = /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Pipe Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

const speech = window.speechSynthesis;
const language = document.documentElement.lang.slice(0, 2);
let waiting, unheard, hasSpoken = false;

function localVoice() {
  const fitting = speech.getVoices().filter(({ localService, lang, name, voiceURI }) =>
    localService && lang.startsWith(language) && !NOVELTY.test(voiceURI) && !NOVELTY_NAMES.test(name));
  // WebKit calls every voice the default, so the reader's own region counts for more.
  const merit = (voice) => 2 * (voice.lang.replace("_", "-").toLowerCase() === navigator.language.toLowerCase()) + Boolean(voice.default);
  return fitting.sort((a, b) => merit(b) - merit(a))[0];
}

function speak(text, voice) {
  const onstart = () => (hasSpoken = true);
  speech.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice?.lang ?? language, rate: .95, onstart }));
}

export function say(text) {
  if (!speech) return;
  const voice = localVoice();
  // Browsers list their voices a moment after the page has loaded.
  waiting = voice ? undefined : text;
  if (!voice) return;
  unheard = text;
  speech.cancel();
  speak(text, voice);
}

/** Call it inside a tap. iOS drops every line until a page has spoken in one, if only an empty line. */
export function unlockSpeech({ catchUp }) {
  if (!speech || hasSpoken || speech.speaking || speech.pending) return;
  if (catchUp && unheard) say(unheard);
  else speak("", localVoice() ?? null);
  unheard = undefined;
}

export function hush() {
  waiting = unheard = undefined;
  speech?.cancel();
}

export const isSpeaking = () => Boolean(speech?.speaking);

speech?.addEventListener?.("voiceschanged", () => waiting && say(waiting));
addEventListener("pagehide", hush);
