// The rows of the two lists. `page` gives the store, the time, the chosen key and `choose`.

import { cropView, placeView, stateView } from "./finding.js";
import { button, captureTime, duration, element, isDeparture, latestNews, painted, setText, spaced } from "./words.js";

const SIGNS = new Map([["enters", "+"], ["appears", "new "], ["moves", "moved "]]);

export function findingRow({ key }, page) {
  const [crop, state, place] = [cropView(), stateView(), placeView()];
  const [label, news, meta] = [element("b", "label"), element("span", "news"), element("span", "meta")];
  const open = button("open", () => page.choose(key), crop.element, element("span", "title", label, news, state.element), meta);
  const row = element("li", "finding", open, place.element);
  function update(finding) {
    [crop, state, place].forEach((part) => part.update(finding));
    setText(label, `${finding.watched.length ? "★ " : ""}${finding.label}`);
    setText(news, finding.is_change ? "" : latestNews(finding)); // a change's label says it
    const when = [captureTime(finding.clock, finding.stamp), `${duration(page.now() - finding.made)} ago`];
    setText(meta, [`${page.store.who(finding)} F${finding.id}`, ...when].filter(Boolean).join(" · "));
    row.dataset.state = finding.is_alert ? "alert" : finding.state;
    row.ariaCurrent = key === page.chosen;
  }
  return { element: row, update };
}

function tags({ caption, watched, isRadio }) {
  // What leaves the view is old news, and the text has it.
  const claims = caption.claims.filter((claim) => claim.event !== "leaves" && !watched.includes(spaced(claim.subject)));
  const sign = (claim) => (isDeparture(claim) ? "gone " : (SIGNS.get(claim.event) ?? ""));
  return [
    ...watched.map((term) => element("span", "tag watch", `★ ${term}`)),
    !["ok", "ungrounded"].includes(caption.status) && element("span", "tag bad", caption.status),
    isRadio && element("span", "tag", "radio"),
    ...claims.map((claim) => element("span", "tag", `${sign(claim)}${spaced(claim.subject)}`)),
  ].filter(Boolean);
}

export function captionRow({ key }, page) {
  const [who, when, tagged, text] = ["who", "when", "tags", "text"].map((name) => element("span", name));
  const row = element("li", "caption", button("open", () => page.choose(key), element("span", "meta", who, when), text, tagged));
  let shown = null;
  function update(entry) {
    const { caption } = entry;
    if (shown !== caption) tagged.replaceChildren(...tags(entry));
    shown = caption;
    setText(text, caption.text);
    setText(painted(who, page.store.trackColour(page.store.who(entry))), `${page.store.who(entry)} #${caption.seq}`);
    setText(when, [captureTime(caption.clock, caption.after.stamp), `${duration(page.now() - entry.made)} ago`].filter(Boolean).join(" · "));
    row.dataset.state = page.store.isAlert(entry) ? "alert" : entry.notable ? "notable" : "routine";
    row.ariaCurrent = key === page.chosen;
  }
  return { element: row, update };
}
