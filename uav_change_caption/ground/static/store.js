// The captions that the page holds, by run and in time order.

import { placeOf, spaced } from "./words.js";

export class Store {
  entries = []; // newest first
  byKey = new Map();
  runs = new Map(); // each run's entries, in order of seq
  subjects = new Set();

  add(entries) {
    const grown = new Set();
    for (const entry of entries) {
      const { aircraft, camera, run, seq, text, brief, status, claims, after } = entry.caption;
      entry.run = JSON.stringify([aircraft, camera, run]);
      entry.key = `${entry.run}${seq}`;
      entry.place = placeOf(entry.caption);
      const subjects = claims.map((claim) => claim.subject);
      const words = [text, brief, aircraft, camera, status, `#${seq}`, after.source, ...subjects];
      entry.words = spaced(words.join(" ")).toLowerCase();
      subjects.forEach((subject) => this.subjects.add(subject));
      if (!this.runs.has(entry.run)) this.runs.set(entry.run, []);
      grown.add(this.runs.get(entry.run));
      this.runs.get(entry.run).push(entry);
      this.byKey.set(entry.key, entry);
      this.entries.push(entry);
    }
    for (const run of grown) {
      run.sort((a, b) => a.caption.seq - b.caption.seq);
      // Links reorder captions, but none was made after the one that follows it.
      for (let i = run.length - 2; i >= 0; i--) run[i].made = Math.min(run[i].made, run[i + 1].made);
    }
    this.entries.sort((a, b) => b.made - a.made || b.caption.seq - a.caption.seq);
  }

  /** The runs, with the one that has the newest caption first. */
  newestRuns() {
    return [...this.runs.values()].sort((a, b) => b.at(-1).made - a.at(-1).made);
  }
}
