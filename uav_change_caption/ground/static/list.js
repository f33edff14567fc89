// The captions, newest first. Only those that the operator has scrolled to are made into rows.

import { button, byId, captureTime, colourOf, duration, element, setText, spaced } from "./words.js";

const BATCH = 100;
const SIGNS = new Map([["enters", "+"], ["appears", "new "], ["disappears", "gone "]]);

export class CaptionList {
  #entries = [];
  #rows = new Map();
  #limit = BATCH;
  #chosen = null;
  #now = 0;

  constructor(choose) {
    this.choose = choose;
    const extend = () => {
      this.#limit += BATCH;
      this.#draw();
    };
    byId("more").addEventListener("click", extend);
    new IntersectionObserver((seen) => seen.at(-1).isIntersecting && extend()).observe(byId("more"));
  }

  show(entries, chosen) {
    this.#entries = entries;
    this.#chosen = chosen;
    this.#draw();
  }

  rewind() {
    this.#limit = BATCH;
    byId("scroller").scrollTop = 0;
  }

  reveal(entry) {
    this.#rows.get(entry)?.scrollIntoView({ block: "nearest" });
  }

  tick(now) {
    this.#now = now;
    for (const [entry, row] of this.#rows) {
      setText(row.querySelector(".age"), `${duration(now - entry.made)} ago`);
    }
  }

  // Rows that stay are left in place, so that the focus and the scroll position hold.
  #draw() {
    const shown = this.#entries.slice(0, this.#limit);
    const rows = new Map(shown.map((entry) => [entry, this.#rows.get(entry) ?? this.#row(entry)]));
    for (const [entry, row] of this.#rows) if (!rows.has(entry)) row.remove();
    const list = byId("captions");
    let next = list.firstChild;
    for (const [entry, row] of rows) {
      if (row === next) next = row.nextSibling;
      else list.insertBefore(row, next);
      row.firstChild.setAttribute("aria-current", entry === this.#chosen);
    }
    this.#rows = rows;
    byId("more").hidden = shown.length === this.#entries.length;
    this.tick(this.#now);
  }

  #row(entry) {
    const { caption, watched, notable } = entry;
    // What leaves the view is old news, and the text has it.
    const claims = caption.claims.filter((c) => c.event !== "leaves" && !watched.includes(spaced(c.subject)));
    const meta = element(
      "span",
      "meta",
      element("span", "who", `${caption.aircraft} #${caption.seq}`),
      element("span", "time", captureTime(caption)),
      element("span", "age"),
      ...watched.map((term) => element("span", "tag watch", `★ ${term}`)),
      !["ok", "ungrounded"].includes(caption.status) && element("span", "tag bad", caption.status),
      ...claims.map((c) => element("span", "tag", `${SIGNS.get(c.event) ?? ""}${spaced(c.subject)}`)),
    );
    const kind = watched.length ? "watched" : notable ? "notable" : "routine";
    const row = button(`row ${kind}`, () => this.choose(entry), meta, element("span", "text", caption.text));
    row.style.setProperty("--colour", colourOf(caption.aircraft));
    return element("li", "", row);
  }
}
