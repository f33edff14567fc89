// The alert bar and its sound. The ground's log says what is still an alert, so no page can lose one.

import { byId, counted, setText } from "./words.js";

const rank = (item) => (item.subject === "person" ? 0 : !item.isFinding ? 3 : item.watched.length ? 1 : 2);

export class Alerts {
  #next = null;
  #sounded = new Set();
  #audio = null;
  #wantsSound = localStorage.getItem("sound") === "on";

  constructor(choose) {
    // A double click must not end the next alert too.
    byId("alert").addEventListener("click", ({ detail: clicks }) => clicks < 2 && choose(this.#next.key));
    byId("sound").addEventListener("click", () => {
      this.#wantsSound = !(this.#wantsSound && this.#audio);
      localStorage.setItem("sound", this.#wantsSound ? "on" : "off");
      this.#beep();
    });
    // After a reload, browsers keep a page silent until it is touched.
    addEventListener("click", () => this.#wantsSound && !this.#audio && this.#beep());
    this.#showSound();
  }

  /** The bar offers people, watched findings, other findings, then watched captions; each newest first. */
  show(store) {
    const waiting = [...store.findings, ...store.captions].filter((item) => store.isAlert(item));
    const next = waiting.reduce((best, item) => (rank(item) < rank(best) ? item : best), waiting[0]);
    this.#next = next;
    byId("alert").disabled = !next;
    document.title = next ? `(${waiting.length}) Ground` : "Ground";
    setText(byId("alert-count"), next ? counted(waiting.length, "alert") : "");
    setText(byId("alert-text"), next ? headline(store, next) : "No alerts waiting");
    if (this.#audio && waiting.some((item) => !this.#sounded.has(item.key))) this.#beep();
    waiting.forEach((item) => this.#sounded.add(item.key));
  }

  #showSound() {
    byId("sound").ariaPressed = this.#wantsSound && this.#audio !== null;
    setText(byId("sound"), !this.#wantsSound ? "Sound off" : this.#audio ? "Sound on" : "Allow sound");
  }

  #beep() {
    if (this.#wantsSound) {
      const audio = (this.#audio ??= new AudioContext());
      audio.resume();
      [880, 1320, 880].forEach((frequency, index) => {
        const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
        tone.connect(new GainNode(audio, { gain: 0.4 })).connect(audio.destination);
        tone.start(audio.currentTime + 0.16 * index);
        tone.stop(audio.currentTime + 0.16 * index + 0.13);
      });
    }
    this.#showSound();
  }
}

function headline(store, item) {
  return item.isFinding
    ? `${item.label} · ${store.who(item)} F${item.id}`
    : `${item.alerts.join(", ")} · ${store.who(item)} #${item.number}`;
}
