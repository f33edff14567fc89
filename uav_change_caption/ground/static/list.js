// A list, newest first, whose rows hold still while the operator is at it. Only the items that have
// been scrolled to are made into rows.

import { byId, setText } from "./words.js";

const BATCH = 25;
const HOLD_AFTER_TOUCH_MS = 5000;

export class SteadyList {
  #items = [];
  #rows = new Map(); // by key: {element, update}
  #limit = BATCH;
  #unseen = 0; // rows that came in above the view
  #heldAt = null; // how far holding has scrolled a list that was at its top
  #isHovered = false;
  #touchedAt = -Infinity;
  #makeRow;
  #scroller = byId("scroller");

  constructor(makeRow) {
    this.#makeRow = makeRow;
    const extend = () => {
      this.#limit += BATCH;
      this.show(this.#items);
    };
    byId("more").addEventListener("click", extend);
    new IntersectionObserver((seen) => seen.at(-1).isIntersecting && extend()).observe(byId("more"));
    byId("newer").addEventListener("click", () => this.#toTop());
    for (const name of ["pointermove", "pointerdown", "pointerup", "pointerleave"]) {
      byId("list").addEventListener(name, ({ pointerType }) => {
        if (pointerType === "mouse") this.#isHovered = name !== "pointerleave";
        else this.#touchedAt = performance.now();
      });
    }
  }

  /** Run `change`, which may add rows or resize the page, and scroll so that no row seems to move. */
  holdStill(change) {
    const scroller = this.#scroller;
    const { top } = scroller.getBoundingClientRect();
    const wasAtTop = scroller.scrollTop < 1 || scroller.scrollTop === this.#heldAt;
    const isInUse = this.#isHovered || performance.now() - this.#touchedAt < HOLD_AFTER_TOUCH_MS;
    const rows = [...byId("rows").children];
    const anchor = rows.find((row) => row.getBoundingClientRect().bottom > top + 1);
    const before = anchor?.getBoundingClientRect().top;
    change();
    if (wasAtTop && !isInUse) return this.#toTop();
    if (!anchor?.isConnected) return;
    const shift = anchor.getBoundingClientRect().top - before;
    if (Math.abs(shift) >= 1) {
      const wanted = scroller.scrollTop + shift;
      byId("rows").style.minHeight = `${wanted + scroller.clientHeight}px`; // a short list must scroll too
      scroller.scrollTop = wanted;
      this.#heldAt = wasAtTop ? scroller.scrollTop : null;
      this.#unseen += Math.max(0, [...byId("rows").children].indexOf(anchor) - rows.indexOf(anchor));
    }
    if (scroller.scrollTop < 1) return this.#toTop();
    byId("newer").hidden = !this.#unseen;
    setText(byId("newer"), `↑ ${this.#unseen} newer`);
  }

  // Rows that stay are left in place, so that the focus and a press hold.
  show(items) {
    this.#items = items;
    if (this.#scroller.scrollTop >= 1) {
      const last = byId("rows").lastChild;
      this.#limit = Math.max(this.#limit, 1 + items.findIndex((item) => this.#rows.get(item.key)?.element === last));
    }
    const shown = items.slice(0, this.#limit);
    const rows = new Map(shown.map((item) => [item.key, this.#rows.get(item.key) ?? this.#makeRow(item)]));
    for (const [key, row] of this.#rows) if (!rows.has(key)) row.element.remove();
    let next = byId("rows").firstChild;
    for (const { element } of rows.values()) {
      if (element === next) next = element.nextSibling;
      else byId("rows").insertBefore(element, next);
    }
    this.#rows = rows;
    byId("more").hidden = shown.length === items.length;
    this.update();
  }

  update() {
    for (const item of this.#items.slice(0, this.#limit)) this.#rows.get(item.key).update(item);
  }

  clear() {
    this.#limit = BATCH;
    this.#toTop();
    this.show([]);
  }

  #toTop() {
    [this.#scroller.scrollTop, this.#unseen, this.#heldAt] = [0, 0, null];
    byId("rows").style.minHeight = "";
    byId("newer").hidden = true;
  }
}
