// One look at one question: how long it has lasted, and what has been typed. It outlives a reload.
//
// Its clock runs while the question is on screen and while the child is elsewhere. It stands still only while
// the page waits for the site, so a slow network takes no time away and leaving the page gains none.

const KEY = "check";
const LONGEST_MS = 24 * 60 * 60 * 1000;

function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY));
  } catch {
    return null; // Storage is switched off, so after a reload the server's clock decides.
  }
}

export class Look {
  device = Math.random().toString(36).slice(2, 14) || "0";
  used = null; // null until this browser knows how long the look has lasted
  digits = "";
  resumed = false; // its length then says little about the sum
  answer = null; // what to post, once the look is over
  runningAt = null; // when `used` was last brought up to date

  constructor(question) {
    this.question = question;
  }

  /** The look that this browser had at the question, or else a new one. */
  static at(question) {
    const look = new Look(question), earlier = stored();
    if (earlier?.question !== question) return look;
    Object.assign(look, earlier);
    const pageAskedAt = Date.now() - performance.now();
    if (look.runningAt) look.used = look.usedAt(pageAskedAt);
    Object.assign(look, { runningAt: null, resumed: look.used > 0 });
    look.keep();
    return look;
  }

  /** For a question that nobody has been given yet. */
  fresh() {
    Object.assign(this, { used: 0, digits: "", answer: null, runningAt: null });
    this.keep();
  }

  run(used) {
    Object.assign(this, { used, runningAt: Date.now() });
    this.keep();
  }

  /** By the date, because other clocks stop while a tablet sleeps. */
  tick() {
    this.run(this.usedAt(Date.now()));
  }

  usedAt(moment) {
    return Math.min(LONGEST_MS, Math.round(this.used + Math.max(0, moment - this.runningAt)));
  }

  end(action, n) {
    this.tick();
    Object.assign(this, { answer: { action, n, ms: this.resumed ? "" : this.used }, runningAt: null });
    this.keep();
  }

  keep() {
    try {
      localStorage.setItem(KEY, JSON.stringify(this));
    } catch {
      // as above
    }
  }

  forget() {
    if (stored()?.question === this.question) localStorage.removeItem(KEY);
  }
}
