// One request in flight, carrying every action not yet acknowledged. Sending twice is harmless.

import { wait } from "./pace.js";

const MOST_ACTIONS = 50;
const TIMEOUT_MS = 4000;
const RETRY_MS = [150, 500, 1000, 2000];

export class Outbox {
  #pending = [];
  #busy = false;

  // `listener` has replied(state), offline(isDown) and signedOut().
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
    let failures = 0;
    do {
      const batch = this.#pending.slice(0, MOST_ACTIONS);
      const state = await this.#post(batch).catch(() => null);
      if (state?.signedOut) return this.listener.signedOut();
      if (state) {
        failures = 0;
        // What followed a refused action was built on a table that has since changed.
        this.#pending.splice(0, state.refused || state.over ? Infinity : batch.length);
        this.applied = state.applied;
        this.listener.offline(false);
        this.listener.replied(state);
      } else {
        if (failures) this.listener.offline(true);
        await wait(RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)]);
      }
    } while (failures || !this.isEmpty);
    this.#busy = false;
  }

  async #post(actions) {
    const reply = await fetch(this.url, {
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
