// A keyframe, with boxes and zoom. It crosses the link only when asked for. The ground keeps the
// request, so the picture comes whether or not this view is still open.

import { call, pause } from "./server.js";
import { button, element, painted } from "./words.js";

const ZOOMS = [1, 2, 4, 8];
const POLL_MS = 500;
const NOTES = {
  waiting: "Asked for. It comes when the aircraft has Wi-Fi or LTE, whatever you open meanwhile.",
  missing: "The log does not hold this picture. Old pictures go when the log is full.",
};

function outline({ box: [x0, y0, x1, y1], label, colour, isMain }) {
  const percent = (fraction) => `${fraction * 100}%`;
  const box = painted(element("div", isMain ? "box main" : "box other", label && element("span", "", label)), colour);
  Object.assign(box.style, { left: percent(x0), top: percent(y0), width: percent(x1 - x0), height: percent(y1 - y0) });
  box.dataset.label = `${y0 > 0.12 ? "above" : y1 < 0.88 ? "below" : "inside"} ${x0 > 0.6 ? "right" : "left"}`;
  return box;
}

function viewer(image, boxes) {
  const stage = element("div", "stage", image, ...boxes.map(outline));
  const frame = element("div", "frame", stage);
  frame.style.aspectRatio = `${image.naturalWidth} / ${image.naturalHeight}`;
  const [x0, y0, x1, y1] = boxes.find((box) => box.isMain)?.box ?? [0, 0, 1, 1];
  let [level, centre] = [0, [(x0 + x1) / 2, (y0 + y1) / 2]];

  function zoomTo(next) {
    level = Math.max(0, Math.min(ZOOMS.length - 1, next));
    stage.style.width = `${ZOOMS[level] * 100}%`;
    frame.scrollTo(centre[0] * stage.offsetWidth - frame.clientWidth / 2, centre[1] * stage.offsetHeight - frame.clientHeight / 2);
  }
  image.addEventListener("click", (event) => {
    centre = [event.offsetX / image.width, event.offsetY / image.height];
    zoomTo((level + 1) % ZOOMS.length);
  });

  const all = button("all-boxes", () => (all.ariaPressed = frame.classList.toggle("with-others")), "All boxes");
  Object.assign(all, { ariaPressed: false, hidden: boxes.every((box) => box.isMain) });
  const zooms = [button("", () => zoomTo(level + 1), "Zoom in"), button("", () => zoomTo(level - 1), "Zoom out")];
  return [frame, element("div", "actions", ...zooms, all)];
}

/** `boxes` are {box, label, colour, isMain}. At first only the main ones show. */
export function picture(entryId, side, title, boxes) {
  const path = `picture/${entryId}/${side}`;
  const body = element("div");
  const figure = element("figure", side, element("figcaption", "", title), body);
  let isFollowing = false;

  function offer(note, canAsk = true) {
    if (body.dataset.note === note) return;
    body.dataset.note = note;
    const ask = button("primary request", () => follow("POST"), "Request picture");
    body.replaceChildren(...(canAsk ? [ask] : []), element("p", "note", note));
  }

  async function show(response) {
    const image = Object.assign(new Image(), { alt: title, src: URL.createObjectURL(await response.blob()) });
    await image.decode().finally(() => URL.revokeObjectURL(image.src));
    body.replaceChildren(...viewer(image, boxes));
  }

  async function follow(method) {
    const response = await call(path, method).catch(() => null);
    if (response?.status === 200) return show(response).catch(() => offer("The picture is damaged, or broke off."));
    if (!response?.ok && response?.status !== 410) {
      if (!isFollowing) return offer("The ground did not answer.");
    } else {
      const request = response.headers.get("Picture-Request");
      isFollowing = request === "waiting";
      offer(NOTES[request] ?? "", !isFollowing);
    }
    await pause(POLL_MS);
    if (isFollowing && figure.isConnected) follow("GET");
  }

  follow("GET");
  return figure;
}
