// What the page holds: the findings, and the captions by run and in time order.

import { placeOf, spaced } from "./words.js";

const runKey = ({ aircraft, run }) => JSON.stringify([aircraft, run]);
const captionKey = (aircraft, run, seq) => JSON.stringify([aircraft, run, seq]);
const searchable = (...words) => spaced(words.join(" ")).toLowerCase();

export class Store {
  findings = []; // newest first
  captions = []; // newest first
  runs = new Map(); // each run's captions, in order of seq
  byKey = new Map();
  byId = new Map(); // captions, by their entry in the ground's log
  contacts = [];
  watch = [];
  colours = new Map(); // by subject
  #opened = new Set();
  #labels = new Map();
  #trackColours = new Map();

  constructor(setup = { synonyms: {}, track_colours: [] }) {
    this.setup = setup;
  }

  /** Returns whether the lists may look different now. */
  take(news) {
    const labels = news.contacts.flatMap(({ aircraft, runs, label }) => runs.map((run) => [runKey({ aircraft, run }), label]));
    const isRenamed = labels.some(([key, label]) => this.#labels.get(key) !== label);
    labels.forEach(([key, label]) => this.#labels.set(key, label));
    Object.assign(this, { contacts: news.contacts, watch: news.watch, colours: new Map(Object.entries(news.colours)) });
    news.opened.forEach((key) => this.#opened.add(captionKey(...key)));
    if (news.findings.length) this.#addFindings(news.findings);
    if (news.entries.length) this.#addCaptions(news.entries);
    return isRenamed || news.opened.length + news.findings.length + news.entries.length > 0;
  }

  /** The aircraft's name, numbered where two have the same. */
  who(item) {
    return this.#labels.get(item.runKey) ?? item.aircraft;
  }

  trackColour(label) {
    const colours = this.setup.track_colours;
    if (!this.#trackColours.has(label)) this.#trackColours.set(label, colours[this.#trackColours.size % colours.length]);
    return this.#trackColours.get(label);
  }

  isAlert(item) {
    return item.isFinding ? item.is_alert : item.alerts.length > 0 && !this.#opened.has(item.radioKey);
  }

  /** The runs, with the one that has the newest caption first. */
  newestRuns() {
    return [...this.runs.values()].sort((a, b) => b.at(-1).made - a.at(-1).made);
  }

  #addFindings(findings) {
    for (const finding of findings) {
      const known = this.byKey.get(finding.key);
      const { label, subject, aircraft, state, id } = finding;
      Object.assign(finding, {
        isFinding: true,
        runKey: runKey(finding),
        number: id,
        order: known?.order ?? finding.made, // it keeps its place when its full record comes
        place: finding.location?.place ?? null,
        subjects: [subject],
        words: searchable(label, subject, aircraft, state),
      });
      if (known) Object.assign(known, finding);
      else this.findings.push(finding);
      this.byKey.set(finding.key, known ?? finding);
    }
    this.findings.sort((a, b) => b.order - a.order || b.entry - a.entry || b.id - a.id);
  }

  #addCaptions(entries) {
    const grown = new Set();
    for (const entry of entries) {
      const { aircraft, camera, run, seq, trigger, text, brief, status, claims, after, position } = entry.caption;
      if (trigger === "radio_finding") continue;
      const subjects = claims.map((claim) => claim.subject);
      const radioKey = captionKey(aircraft, run, seq);
      Object.assign(entry, {
        key: radioKey,
        radioKey,
        aircraft,
        subjects,
        runKey: runKey(entry.caption),
        number: seq,
        is_change: trigger === "revisit" && claims.length > 0,
        isRadio: trigger === "radio",
        place: placeOf(position),
        words: searchable(text, brief, aircraft, camera, status, after.source, ...subjects),
      });
      this.byId.set(entry.id, entry);
      const known = this.byKey.get(radioKey);
      if (known && entry.isRadio) continue;
      if (known?.isRadio) {
        Object.assign(known, entry, { made: known.made });
        continue;
      }
      if (known) entry.key += camera; // two cameras that were given one run
      if (!this.runs.has(entry.runKey)) this.runs.set(entry.runKey, []);
      grown.add(this.runs.get(entry.runKey));
      this.runs.get(entry.runKey).push(entry);
      this.byKey.set(entry.key, entry);
      this.captions.push(entry);
    }
    for (const run of grown) {
      run.sort((a, b) => a.number - b.number);
      // Links reorder captions, but none was made after the one that follows it.
      for (let i = run.length - 2; i >= 0; i--) run[i].made = Math.min(run[i].made, run[i + 1].made);
    }
    this.captions.sort((a, b) => b.made - a.made || b.number - a.number);
  }
}
