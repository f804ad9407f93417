// The other players of a race: who is ready, which photos they lift, and which they take.

import { watchPlay } from "../changes.js";
import { cue } from "../cue.js";
import { COUNTDOWN_MS, countDown, startTapped } from "./countdown.js";
import { prefersStillness, wait } from "./pace.js";

const TIMEOUT_MS = 4000;
const RETRY_MS = 1000;

export class Race {
  #table = { version: -1, racers: [] };
  #asking = false;
  #wanted = 0; // the latest version that was heard of
  #alarm;

  // `listener` has announce(line), changed(table) and signedOut().
  constructor(root, field, listener) {
    Object.assign(this, { root, field, listener });
    this.strip = root.querySelector(".racers");
    this.me = Number(this.strip.dataset.me);
    watchPlay(this.strip.dataset.changes, {
      shown: () => this.#table.version,
      onChange: (version) => this.#ask(version),
      onGone: listener.signedOut,
    });
  }

  // Replies can overtake each other, and the newest counts.
  show(table) {
    if (table.version < this.#table.version) return;
    const before = this.#table.racers;
    this.#table = table;
    this.startsAt = table.starts_in === null ? Infinity : performance.now() + table.starts_in;
    table.racers.forEach((racer, seat) => this.#showRacer(racer, seat, before[seat]));
    const others = table.racers.map((racer, seat) => ({ ...racer, seat })).filter(({ seat }) => seat !== this.me);
    this.field.showTaken(others.flatMap(({ pile }) => pile));
    this.field.showLifted(new Map(others.map(({ up, seat }) => [up, this.#chip(seat).querySelector("svg")])));
    // A photo goes back, and a race ends, with nobody tapping. No stream tells of that.
    clearTimeout(this.#alarm);
    if (table.changes_in !== null) this.#alarm = setTimeout(() => this.#ask(), table.changes_in);
    this.listener.changed(table);
  }

  // Resolves when this player may turn a photo. All pages count down to the same moment.
  async start(begin) {
    const curtain = this.root.querySelector(".ready");
    if (!curtain) return;
    if (!this.#table.racers[this.me].ready) {
      await startTapped(curtain);
      begin();
    }
    curtain.classList.add("waiting");
    const line = curtain.querySelector(".patience").textContent;
    if (this.#table.racers.some(({ ready }, seat) => !ready && seat !== this.me)) this.#say(null, line);
    while (!this.#table.racers[this.me].ready || this.startsAt - performance.now() > COUNTDOWN_MS) await wait(50);
    await countDown(this.root, this.listener.announce, this.startsAt - performance.now());
  }

  // The seat of another player who has this photo in hand, or -1.
  holderOf(place) {
    return this.#table.racers.findIndex(({ up }, seat) => up === place && seat !== this.me);
  }

  // Says why the hand is empty: someone was quicker, or the photo was held too long.
  showMiss({ place, quicker }) {
    const slot = this.root.querySelector(".in-hand .blank");
    if (quicker === null) {
      slot?.replaceChildren(this.root.querySelector(".went-back").content.cloneNode(true));
      this.#shake(this.field.buttons[place]);
      return this.#say("tap", this.strip.dataset.wentBack);
    }
    const chip = this.#chip(quicker);
    slot?.replaceChildren(chip.querySelector("svg").cloneNode(true), this.root.querySelector(".quicker").content.cloneNode(true));
    slot?.classList.add("missed");
    for (const element of [chip, this.field.buttons[place]]) this.#shake(element);
    this.#say("tap", chip.dataset.quicker);
  }

  #say(sound, line) {
    this.listener.announce(line);
    cue(sound, line);
  }

  #shake(element) {
    if (!prefersStillness()) element.animate({ scale: [1, 1.25, 0.95, 1] }, 350);
  }

  #chip(seat) {
    return this.strip.querySelector(`[data-seat="${seat}"]`);
  }

  #showRacer({ ready, stopped, pile }, seat, before) {
    for (const chip of this.root.querySelectorAll(`[data-seat="${seat}"]`)) {
      chip.classList.toggle("is-ready", ready);
      chip.classList.toggle("stopped", stopped);
      chip.querySelector("b").textContent = pile.length;
    }
    if (!before || seat === this.me) return;
    for (const place of pile) if (!before.pile.includes(place)) this.field.fly(place, this.#chip(seat));
  }

  async #ask(version = 0) {
    this.#wanted = Math.max(this.#wanted, version);
    if (this.#asking) return;
    this.#asking = true;
    let table;
    do {
      const reply = await fetch(this.strip.dataset.url, { redirect: "manual", signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(() => null);
      if (reply?.type === "opaqueredirect" || reply?.status === 404) return this.listener.signedOut();
      table = reply?.ok && (await reply.json().catch(() => null));
      if (table) this.show(table);
      else await wait(RETRY_MS);
    } while (!table || table.version < this.#wanted);
    this.#asking = false;
  }
}
