// What this device's tabs tell each other: who is sitting at it, and when they last touched it.
const KEY = "sitting";
let own = {};

export function read() {
  try {
    return JSON.parse(localStorage.getItem(KEY)) ?? own;
  } catch {
    return own; // storage is turned off, so each tab keeps its own time
  }
}

export function write(state) {
  own = state;
  try {
    localStorage.setItem(KEY, JSON.stringify(state));
  } catch {
    // as above
  }
}
