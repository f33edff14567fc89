// Builds elements, and words the record's values. Text only ever enters the page as text nodes.

export const byId = (id) => document.getElementById(id);

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.filter(Boolean));
  return made;
}

export function button(className, onClick, ...children) {
  const made = element("button", className, ...children);
  made.type = "button";
  made.addEventListener("click", onClick);
  return made;
}

export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

export function painted(target, colour) {
  target.style.setProperty("--colour", colour);
  return target;
}

export const spaced = (name) => name.replaceAll("_", " ");
export const counted = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;

export function duration(seconds) {
  if (seconds < 90) return `${Math.max(0, Math.floor(seconds))} s`;
  if (seconds < 90 * 60) return `${Math.round(seconds / 60)} min`;
  if (seconds < 48 * 3600) return `${Math.round(seconds / 3600)} h`;
  return `${Math.round(seconds / 86400)} days`;
}

export function captureTime(clock, stamp) {
  if (stamp === null) return "";
  const date = new Date(stamp * 1000);
  if (!["utc", "local"].includes(clock) || Number.isNaN(date.getTime())) return `at ${stamp.toFixed(1)} s`;
  return date.toISOString().slice(-13, -5) + (clock === "utc" ? " UTC" : "");
}

export const isDeparture = ({ event }) => event === "leaves" || event === "disappears";
export const isOnEarth = ([latitude, longitude]) => Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180;

export function placeOf(position) {
  const place = [position?.latitude ?? NaN, position?.longitude ?? NaN];
  return isOnEarth(place) ? place : null;
}

const EVENTS = new Map([["appears", "was not there before"], ["moves", "moved"], ["leaves", "out of view"], ["disappears", "gone"]]);

/** The latest news of a finding, beyond its having been seen. */
export const latestNews = ({ event, moving, is_change: isChange }) =>
  isChange ? "since an earlier flight" : (EVENTS.get(event) ?? (moving ? "moving" : ""));
