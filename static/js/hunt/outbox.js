// One request in flight, carrying every action not yet acknowledged. Sending twice is harmless.

import { wait } from "./pace.js";

const MOST_ACTIONS = 50;
const TIMEOUT_MS = 4000;
const STALLED_MS = 1000;
const OFFLINE_MS = 2500;
const RETRY_MS = [150, 500, 1000, 2000];

export class Outbox {
  #pending = [];
  #busy = false;

  // `listener` has timeLeft(), stalled(left), offline(isDown), replied(state, sent) and signedOut().
  constructor({ url, token }, applied, listener) {
    Object.assign(this, { url, token, applied, listener });
  }

  get isEmpty() {
    return this.#pending.length === 0;
  }

  // With no actions it only asks how the hunt stands.
  send(...actions) {
    this.#pending.push(...actions);
    if (!this.#busy) this.#drain();
  }

  async #drain() {
    this.#busy = true;
    // Taps that were queued go in one request, so that a quick child's page catches up.
    await Promise.resolve();
    do {
      const { state, count } = await this.#deliver();
      if (state.signedOut) return this.listener.signedOut();
      // What followed a refused action was built on a table that has since changed.
      const sent = this.#pending.splice(0, state.refused || state.over ? Infinity : count);
      this.applied = state.applied;
      this.listener.offline(false);
      this.listener.replied(state, sent);
    } while (!this.isEmpty);
    this.#busy = false;
  }

  // Posts until there is a reply. Each post says what the clock showed before the first, so waiting costs no time.
  async #deliver() {
    const left = this.listener.timeLeft();
    const alarms = [setTimeout(() => this.listener.stalled(left), STALLED_MS), setTimeout(() => this.listener.offline(true), OFFLINE_MS)];
    for (let failures = 0; ; failures++) {
      const batch = this.#pending.slice(0, MOST_ACTIONS);
      // A device that has just woken only asks: its clock is the one that is wrong.
      const state = await this.#post(batch, batch.length || failures ? left : null).catch(() => null);
      if (state) {
        alarms.forEach(clearTimeout);
        return { state, count: batch.length };
      }
      this.listener.stalled(left);
      if (failures) this.listener.offline(true);
      await wait(RETRY_MS[Math.min(failures, RETRY_MS.length - 1)]);
    }
  }

  async #post(actions, left) {
    const url = new URL(this.url, location);
    if (left !== null) url.searchParams.set("left", left);
    const reply = await fetch(url, {
      method: "POST",
      headers: { "Content-Type": "application/json", "X-CSRFToken": this.token },
      body: JSON.stringify({ first: this.applied + 1, actions }),
      redirect: "manual",
      keepalive: true,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (reply.type === "opaqueredirect" || [403, 404].includes(reply.status)) return { signedOut: true };
    return reply.ok || reply.status === 409 ? reply.json() : null;
  }
}
