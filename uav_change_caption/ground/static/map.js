// The tracks, north up, in metres from the newest position. It needs no map tiles.

import { byId, colourOf } from "./words.js";

const METRES_PER_DEGREE = 111_320;
const SAME_SITE_M = 20_000;
const MARGIN = 34;
const REACH = 22; // of a tap, in pixels

export class TrackMap {
  #canvas = byId("map");
  #runs = [];
  #shown = [];
  #chosen = null;
  #view = null; // the place at the centre, and metres for each pixel
  #isFitting = true;
  #pointers = new Map();

  constructor(choose) {
    new ResizeObserver(() => this.#draw()).observe(this.#canvas);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.#draw());
    byId("zoom-in").addEventListener("click", () => this.#move(0, 0, 1.6));
    byId("zoom-out").addEventListener("click", () => this.#move(0, 0, 1 / 1.6));
    byId("fit").addEventListener("click", () => {
      this.#isFitting = true;
      this.#draw();
    });
    this.#listen(choose);
  }

  /** `runs` give the lines, and the `shown` entries, newest first, give the dots. */
  show(runs, shown, chosen) {
    this.#runs = runs.map((run) => run.filter((entry) => entry.place)).filter((run) => run.length);
    this.#shown = shown.filter((entry) => entry.place);
    this.#chosen = chosen?.place ? chosen : null;
    byId("no-track").hidden = this.#runs.length > 0;
    byId("map-panel").classList.toggle("trackless", !this.#runs.length);
    this.#draw();
  }

  #listen(choose) {
    const canvas = this.#canvas;
    let travelled = 0;
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.#move(0, 0, event.deltaY < 0 ? 1.2 : 1 / 1.2);
    }, { passive: false });
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.#pointers.set(event.pointerId, event);
      travelled = 0;
    });
    canvas.addEventListener("pointermove", (event) => {
      const last = this.#pointers.get(event.pointerId);
      if (!last) return;
      this.#pointers.set(event.pointerId, event);
      const other = [...this.#pointers.values()].find((pointer) => pointer !== event);
      const apart = (one) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1;
      const [dx, dy] = [event.clientX - last.clientX, event.clientY - last.clientY];
      travelled += Math.hypot(dx, dy);
      if (other) this.#move(dx / 2, dy / 2, apart(event) / apart(last));
      else if (travelled > 6) this.#move(dx, dy, 1);
    });
    canvas.addEventListener("lostpointercapture", (event) => this.#pointers.delete(event.pointerId));
    canvas.addEventListener("click", (event) => {
      const nearest = travelled <= 6 && this.#nearest(event.offsetX, event.offsetY);
      if (nearest) choose(nearest);
    });
  }

  #nearest(x, y) {
    let [nearest, least] = [null, REACH];
    for (const entry of this.#shown) {
      const [px, py] = this.#pixel(entry.place);
      const distance = Math.hypot(px - x, py - y);
      if (distance < least) [nearest, least] = [entry, distance];
    }
    return nearest;
  }

  #move(dx, dy, zoom) {
    if (!this.#view) return;
    const { centre, scale } = this.#view;
    this.#view = { centre: moved(centre, -dx * scale, dy * scale), scale: Math.min(2e4, Math.max(0.01, scale / zoom)) };
    this.#isFitting = false;
    this.#draw();
  }

  // Earlier flights may be anywhere on Earth, so frame only the site that is being looked at.
  #fit(width, height) {
    const origin = (this.#chosen ?? this.#shown[0] ?? this.#runs[0].at(-1)).place;
    let [west, east, south, north] = [0, 0, 0, 0];
    for (const entry of this.#runs.flat()) {
      const [x, y] = metres(origin, entry.place);
      if (Math.hypot(x, y) > SAME_SITE_M) continue;
      [west, east] = [Math.min(west, x), Math.max(east, x)];
      [south, north] = [Math.min(south, y), Math.max(north, y)];
    }
    const room = (side) => Math.max(side / 2, side - 2 * MARGIN);
    const scale = Math.max((east - west) / room(width - 2 * MARGIN), (north - south) / room(height), 0.1);
    return { centre: moved(origin, (west + east) / 2, (south + north) / 2), scale };
  }

  #pixel(place) {
    const [x, y] = metres(this.#view.centre, place);
    const { width, height, scale } = this.#view;
    return [width / 2 + x / scale, height / 2 - y / scale];
  }

  #draw() {
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    Object.assign(this.#canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    if (!this.#runs.length || !width) return;
    this.#view = { ...(this.#isFitting ? this.#fit(width, height) : this.#view), width, height };
    const pen = this.#canvas.getContext("2d");
    const style = getComputedStyle(this.#canvas);
    const colour = (name) => style.getPropertyValue(`--${name}`);
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.lineJoin = "round";
    pen.font = "600 12px system-ui, sans-serif";
    this.#drawGrid(pen, colour);

    for (const run of this.#runs) {
      pen.beginPath();
      for (const entry of run) pen.lineTo(...this.#pixel(entry.place));
      stroke(pen, `${colourOf(run[0].caption.aircraft)}88`, 2);
    }
    for (const { place, watched, notable, caption } of this.#shown) {
      if (!watched.length) dot(pen, this.#pixel(place), notable ? 4 : 2.5, colourOf(caption.aircraft));
    }
    for (const { place } of this.#shown.filter((entry) => entry.watched.length)) {
      dot(pen, this.#pixel(place), 6, colour("watch-fill"));
      stroke(pen, colour("watch"), 1.5);
    }
    const latest = new Map(this.#runs.map((run) => [run[0].caption.aircraft, run.at(-1)]).reverse());
    for (const entry of latest.values()) this.#drawAircraft(pen, entry, colour);
    if (this.#chosen) {
      dot(pen, this.#pixel(this.#chosen.place), 13, "transparent");
      stroke(pen, colour("ink"), 2.5);
    }
  }

  #drawGrid(pen, colour) {
    const { width, height, scale } = this.#view;
    const power = 10 ** Math.floor(Math.log10(60 * scale));
    const step = [1, 2, 5, 10].map((n) => n * power).find((size) => size / scale >= 60);
    const side = step / scale;
    const [x0, y0] = this.#pixel(this.#runs[0][0].place);
    pen.beginPath();
    for (let x = x0 % side; x < width; x += side) pen.rect(x, -1, 0, height + 2);
    for (let y = y0 % side; y < height; y += side) pen.rect(-1, y, width + 2, 0);
    stroke(pen, colour("line"), 0.6);
    pen.fillStyle = colour("quiet");
    pen.fillRect(12, height - 12, side, 3);
    pen.fillText(step < 1000 ? `${step} m` : `${step / 1000} km`, 12, height - 18);
    pen.fillText("↑ N", 12, 22);
  }

  #drawAircraft(pen, { place, caption }, colour) {
    const [x, y] = this.#pixel(place);
    const heading = caption.position.heading_deg;
    pen.save();
    pen.translate(x, y);
    pen.rotate(((heading ?? 0) * Math.PI) / 180);
    pen.beginPath();
    if (heading === null) pen.rect(-7, -7, 14, 14);
    else for (const corner of [[0, -13], [9, 10], [0, 5], [-9, 10]]) pen.lineTo(...corner);
    pen.closePath();
    stroke(pen, colour("map"), 4);
    pen.fillStyle = colourOf(caption.aircraft);
    pen.fill();
    pen.restore();
    Object.assign(pen, { strokeStyle: colour("map"), lineWidth: 4, fillStyle: colour("ink") });
    pen.strokeText(caption.aircraft, x + 14, y - 10);
    pen.fillText(caption.aircraft, x + 14, y - 10);
  }
}

const narrowing = (place) => Math.max(0.01, Math.cos((place.latitude * Math.PI) / 180));

function metres(origin, place) {
  const degreesEast = ((place.longitude - origin.longitude + 540) % 360) - 180;
  const degreesNorth = place.latitude - origin.latitude;
  return [degreesEast * METRES_PER_DEGREE * narrowing(origin), degreesNorth * METRES_PER_DEGREE];
}

function moved(place, east, north) {
  return {
    latitude: place.latitude + north / METRES_PER_DEGREE,
    longitude: place.longitude + east / METRES_PER_DEGREE / narrowing(place),
  };
}

function dot(pen, [x, y], radius, fill) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = fill;
  pen.fill();
}

function stroke(pen, strokeStyle, lineWidth) {
  Object.assign(pen, { strokeStyle, lineWidth }).stroke();
}
