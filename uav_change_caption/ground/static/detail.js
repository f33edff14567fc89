// The chosen finding or caption.

import { cropView, placeView, stateView } from "./finding.js";
import { picture } from "./picture.js";
import { button, byId, captureTime, duration, element, isDeparture, latestNews, setText, spaced } from "./words.js";

const DATUMS = new Map([["sea", " above sea level"], ["takeoff", " above take-off"], ["ellipsoid", " above the ellipsoid"]]);
const percent = (confidence) => `${Math.round(confidence * 100)}%`;
const joined = (parts, between = " · ") => parts.filter(Boolean).join(between);

function factList(facts) {
  const said = facts.filter(([, text]) => text);
  return element("dl", "", ...said.flatMap(([label, text]) => [element("dt", "", label), element("dd", "", text)]));
}

function aircraftPosition({ caption, place }) {
  const { altitude_m: height = null, heading_deg: heading = null, datum } = caption.position ?? {};
  return joined([
    place?.map((degrees) => degrees.toFixed(6)).join(", "),
    height !== null && `${Math.round(height)} m${DATUMS.get(datum) ?? ""}`,
    heading !== null && `heading ${Math.round(heading)}°`,
  ]);
}

/** The boxes in one of a caption's keyframes. A finding's own box stands for its claim's. */
function boxesOf(store, caption, side, isMain) {
  const outline = (box, subject, label, item) => ({ box, label, colour: store.colours.get(subject) ?? "#fff", isMain: isMain(item) });
  const isOwn = (event) => !caption.before.run || isDeparture({ event }) === (side === "before"); // two flights' ids may be the same
  const findings = caption.findings.filter(({ box, keyframe, event }) => box && keyframe === caption[side].id && isOwn(event));
  const isFound = (claim) => findings.some((finding) => finding.subject === claim.subject);
  const claims = caption.claims.filter((claim) => isDeparture(claim) === (side === "before") && !isFound(claim));
  return [
    ...claims.flatMap((claim) => claim.boxes.map((box, index) => outline(box, claim.subject, !index && spaced(claim.subject), claim))),
    ...findings.map((finding) => outline(finding.box, finding.subject, `F${finding.id} ${spaced(finding.subject)}`, finding)),
  ];
}

function keyframe(store, { id, caption }, side, name, isMain) {
  return picture(id, side, joined([name, caption[side].run && "earlier flight", caption[side].source]), boxesOf(store, caption, side, isMain));
}

function findingDetail(finding, page) {
  const { store } = page;
  const entry = store.byId.get(finding.entry);
  const parts = [cropView(true), stateView(), placeView("degrees"), placeView("mgrs")];
  const [crop, state, degrees, mgrs] = parts.map((part) => part.element);
  const [title, seen, age, news] = [element("h2"), element("p", "seen"), element("p", "seen"), element("p", "seen")];
  const toggle = (verdict) => page.mark(finding.key, page.store.byKey.get(finding.key).state === verdict ? "opened" : verdict);
  const verdicts = [button("confirmed", () => toggle("confirmed"), "✓ Confirm"), button("dismissed", () => toggle("dismissed"), "✕ Dismiss")];
  const name = element("p", "seen", `${store.who(finding)} F${finding.id}`);
  function update(latest) {
    parts.forEach((part) => part.update(latest));
    mgrs.hidden = !latest.location;
    setText(title, latest.label);
    setText(seen, captureTime(latest.clock, latest.stamp));
    setText(age, `${duration(page.now() - latest.made)} ago`);
    setText(news, joined([latest.confidence !== null && `${percent(latest.confidence)} sure`, latestNews(latest)]));
    verdicts.forEach((press) => (press.ariaPressed = press.className === latest.state));
  }
  const body = [
    element("div", "sighting", crop, element("div", "", name, seen, age, news, state)),
    element("div", "actions verdicts", ...verdicts, finding.place && button("to-map", page.showMap, "Map")),
    element("div", "places", degrees, mgrs),
    finding.is_radio && element("p", "note", "This came over the radio, which carries no pictures. They follow when the aircraft has Wi-Fi or LTE."),
    entry && keyframe(store, entry, finding.side, "Whole picture", (item) => item.id === finding.id),
    entry && factList([["Caption", `#${entry.number} ${entry.caption.text}`], ["Aircraft at", aircraftPosition(entry)]]),
  ];
  return { title, body, update };
}

function captionDetail(entry, page) {
  const { store } = page;
  const { caption } = entry;
  const claims = caption.claims.map(({ subject, event, confidence }) =>
    joined([spaced(subject), event, confidence !== null && `(${percent(confidence)})`], " "));
  const name = [`${store.who(entry)} #${caption.seq}`, caption.camera, captureTime(caption.clock, caption.after.stamp), caption.trigger];
  const own = store.findings.filter(({ runKey, id }) => runKey === entry.runKey && caption.findings.some((finding) => finding.id === id));
  const main = [caption.findings, caption.claims.filter((claim) => entry.watched_subjects.includes(claim.subject))].flat();
  const isMain = (item) => !main.length || main.includes(item);
  const isQuiet = caption.trigger === "revisit" && !caption.claims.length; // its earlier picture is not kept
  const sides = isQuiet || (caption.before.id === caption.after.id && !caption.before.run) ? [["after", "Picture"]] : [["after", "After"], ["before", "Before"]];
  const body = [
    factList([
      ["Caption", joined(name)],
      ["Status", caption.status],
      ["Claims", claims.join(", ")],
      ["Aircraft at", aircraftPosition(entry) || "unknown"],
    ]),
    own.length && element("div", "actions", ...own.map((finding) => button("", () => page.choose(finding.key), `F${finding.id}: ${finding.label}`))),
    ...(entry.isRadio
      ? [element("p", "note", "This came over the radio, which carries no pictures. Its time and position are those of its arrival.")]
      : sides.map(([side, words]) => keyframe(store, entry, side, words, isMain))),
  ];
  return { title: element("h2", "", caption.text), body, update() {} };
}

let shown = null;

/** Cheap to call again: the panel is rebuilt only for another item, or for a fuller record of it. */
export function showDetail(item, page) {
  const panel = byId("detail");
  panel.hidden = !item;
  document.body.classList.toggle("has-detail", Boolean(item));
  if (!item) {
    shown = null;
    return panel.replaceChildren();
  }
  const record = item.isFinding ? `${page.store.byId.get(item.entry)?.id} ${item.place !== null}` : item.id;
  if (shown?.key !== item.key || shown.record !== record) {
    const isAnother = shown?.key !== item.key;
    shown = { key: item.key, record, ...(item.isFinding ? findingDetail : captionDetail)(item, page) };
    panel.replaceChildren(element("div", "top", shown.title, button("close", page.close, "Close")), ...shown.body.filter(Boolean));
    if (isAnother) {
      panel.scrollTop = 0;
      panel.focus({ preventScroll: true });
    }
  }
  shown.update(item);
}
