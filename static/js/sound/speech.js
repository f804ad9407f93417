// Reading aloud. Only voices on the device are used: any other would send a child's words to a server.

const speech = window.speechSynthesis;
const language = document.documentElement.lang.slice(0, 2);
let waiting;

function localVoice() {
  const fitting = speech.getVoices().filter((voice) => voice.localService && voice.lang.startsWith(language));
  return fitting.find((voice) => voice.default) ?? fitting.find((voice) => voice.lang === navigator.language) ?? fitting[0];
}

export function say(text) {
  if (!speech) return;
  const voice = localVoice();
  // Browsers list their voices a moment after the page has loaded.
  waiting = voice ? undefined : text;
  if (!voice) return;
  speech.cancel();
  speech.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: .95 }));
}

export function hush() {
  waiting = undefined;
  speech?.cancel();
}

export const isSpeaking = () => Boolean(speech?.speaking);

speech?.addEventListener?.("voiceschanged", () => waiting && say(waiting));
addEventListener("pagehide", hush);
