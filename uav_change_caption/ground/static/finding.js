// The parts of a finding that its row and its details share. Each is {element, update}.

import { call } from "./server.js";
import { wipeView } from "./wipe.js";
import { button, byId, element, painted, setText } from "./words.js";

const STATES = { new: "New", opened: "", confirmed: "✓ Confirmed", dismissed: "✕ Dismissed" };
const COPIED_MS = 1500;

const crops = new Map(); // by key: a promise of the picture's URL
let format = localStorage.getItem("format") === "mgrs" ? "mgrs" : "degrees";

export function onFormatChanged(changed) {
  const show = () => setText(byId("format"), format === "mgrs" ? "Show degrees" : "Show MGRS");
  byId("format").addEventListener("click", () => {
    format = format === "mgrs" ? "degrees" : "mgrs";
    localStorage.setItem("format", format);
    show();
    changed();
  });
  show();
}

function cropUrl(key) {
  if (!crops.has(key)) {
    const loading = call(`finding/${key}/crop`).then(async (response) => {
      if (!response.ok) throw new Error(response.statusText);
      return URL.createObjectURL(await response.blob());
    });
    crops.set(key, loading);
    loading.catch(() => crops.delete(key));
  }
  return crops.get(key);
}

/** A change's crop has two halves. A list shows the one with the thing in it. */
export function cropView(canWipe = false) {
  const frame = element("span", "crop");
  let isLoaded = false;
  function update(finding) {
    painted(frame, finding.colour);
    if (isLoaded) return;
    setText(frame, finding.has_crop ? "" : finding.is_radio ? "radio only" : "no picture");
    if (!finding.has_crop || finding.is_radio) return; // only its record says what kind of crop it is
    isLoaded = true;
    const isWiped = canWipe && finding.is_change;
    frame.className = isWiped ? "wiped" : finding.is_change ? `crop ${finding.side}-half` : "crop";
    const show = (src) => frame.replaceChildren(isWiped ? wipeView(src) : Object.assign(new Image(), { src, alt: finding.label }));
    cropUrl(finding.key).then(show, () => (isLoaded = false));
  }
  return { element: frame, update };
}

export function stateView() {
  const tag = element("span");
  function update({ state, is_alert: isAlert }) {
    tag.className = `tag ${isAlert ? "alert" : state}`;
    tag.hidden = !STATES[state];
    setText(tag, STATES[state] ?? "");
  }
  return { element: tag, update };
}

/** The coordinates and their Copy button, in the given format or else the operator's. */
export function placeView(fixedFormat) {
  const [text, error] = [element("span", "coordinates"), element("span", "error")];
  const copy = button("copy", () => {
    // navigator.clipboard is missing on a page that is served over plain HTTP, as in the field.
    getSelection().selectAllChildren(text);
    setText(copy, document.execCommand("copy") ? "Copied" : "Selected");
    setTimeout(() => setText(copy, "Copy"), COPIED_MS);
  }, "Copy");
  function update({ location }) {
    setText(text, location?.[fixedFormat ?? format] ?? "");
    setText(error, location?.error ?? "No place known");
    copy.hidden = !location;
  }
  return { element: element("div", "place", element("span", "", text, " ", error), copy), update };
}
