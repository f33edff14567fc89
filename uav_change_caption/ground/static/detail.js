// The chosen caption, and its keyframes' pictures, which cross the link only when asked for.

import { call, pause } from "./server.js";
import { button, byId, captureTime, element, spaced } from "./words.js";

const DATUMS = new Map([["sea", " above sea level"], ["takeoff", " above take-off"], ["ellipsoid", " above the ellipsoid"]]);
const BOX_COLOURS = ["#ffc94d", "#5fe0ff", "#ff9be0", "#a6f56b", "#ffffff"];
const sideOf = (claim) => (["leaves", "disappears"].includes(claim.event) ? "before" : "after");

function facts({ caption, place }) {
  const { altitude_m: height = null, heading_deg: heading = null, datum } = caption.position ?? {};
  const claims = caption.claims.map(({ subject, event, confidence }) => {
    const sure = confidence === null ? "" : ` (${Math.round(confidence * 100)}%)`;
    return `${spaced(subject)} ${event}${sure}`;
  });
  const view = [
    height !== null && `${Math.round(height)} m${DATUMS.get(datum) ?? ""}`,
    heading !== null && `heading ${Math.round(heading)}°`,
  ];
  const name = [`${caption.aircraft} #${caption.seq}`, caption.camera, captureTime(caption), caption.trigger, caption.status];
  return [
    ["Caption", name.filter(Boolean).join(" · ")],
    ["Claims", claims.join(", ")],
    ["Position", place ? `${place.latitude.toFixed(6)}, ${place.longitude.toFixed(6)}` : "unknown", "place"],
    ["View", view.filter(Boolean).join(", ")],
  ].flatMap(([label, text, kind]) => (text ? [element("dt", "", label), element("dd", kind, text)] : []));
}

function boxes(caption, side) {
  const percent = (fraction) => `${fraction * 100}%`;
  return caption.claims
    .filter((claim) => sideOf(claim) === side)
    .flatMap((claim, number) =>
      claim.boxes.map(([x0, y0, x1, y1], index) => {
        const box = element("div", "box", index === 0 && element("span", "", spaced(claim.subject)));
        box.style.setProperty("--colour", BOX_COLOURS[number % BOX_COLOURS.length]);
        Object.assign(box.style, { left: percent(x0), top: percent(y0), width: percent(x1 - x0), height: percent(y1 - y0) });
        return box;
      }),
    );
}

function picture(entry, side) {
  const path = `picture/${entry.id}/${side}`;
  const frame = element("div", "frame");
  const { source } = entry.caption[side];
  const title = (side === "before" ? "Before" : "After") + (source ? ` · ${source}` : "");
  const figure = element("figure", side, element("figcaption", "", title), frame);
  const offer = (note) =>
    frame.replaceChildren(button("primary", ask, "Request picture"), element("p", "", note));

  async function show(response) {
    const image = new Image();
    image.alt = `The ${side} keyframe`;
    image.src = URL.createObjectURL(await response.blob());
    image.addEventListener("load", () => URL.revokeObjectURL(image.src));
    image.addEventListener("click", () => figure.classList.toggle("large"));
    frame.replaceChildren(image, ...boxes(entry.caption, side));
  }

  async function ask() {
    const note = element("p", "", "Asked. It comes when the aircraft has Wi-Fi or LTE.");
    frame.replaceChildren(button("", () => offer(""), "Cancel"), note);
    while (note.isConnected) {
      const response = await call(path, "POST").catch(() => null);
      if (response?.status === 200) return show(response).catch(() => offer("It broke off."));
      if (response?.status === 410) return offer("The log does not hold this picture.");
      await pause(500);
    }
  }

  offer("");
  call(path).then((response) => response.status === 200 && show(response)).catch(() => {});
  return figure;
}

export function showDetail(entry, close) {
  const panel = byId("detail");
  panel.hidden = !entry;
  if (!entry) return panel.replaceChildren();
  const hasKeyframes = entry.caption.trigger !== "radio";
  panel.replaceChildren(
    element("div", "top", element("h2", "", entry.caption.text), button("", close, "Close")),
    element("dl", "", ...facts(entry)),
    hasKeyframes
      ? element("div", "pictures", picture(entry, "before"), picture(entry, "after"))
      : element("figcaption", "", "This came over MAVLink, which carries no pictures. Its time and position are those of its arrival."),
  );
}
