// The map of the live page and of the report: Web Mercator, north up, with or without base tiles.
// The report holds this file's text, so it imports nothing. A place is [latitude, longitude].

const EQUATOR_M = 40_075_017;
const SAME_SITE_M = 20_000;
const SMALLEST_SITE_M = 60;
const TILE_PX = 256;
const MAX_TILES = 400; // drawn at once, and kept
const MAX_SCALE = TILE_PX * 2 ** 23;
const MAX_LABELS = 40;
const MARGIN_PX = 36;
const TAP_REACH_PX = 22;
const DRAG_PX = 6;
const ARROWS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const NOTHING = { findings: [], tracks: [], captions: [], footprints: [], uncompared: [], aircraft: [], chosen: null };

export class SearchMap {
  #scene = NOTHING;
  #view = null; // x and y of the centre, from 0 to 1 over the world; and the world's width in pixels
  #framing = "site"; // or "all", or null once the user has moved the map
  #size = [0, 0];
  #tiles = null;
  #tileCache = new Map();
  #isDrawPending = false;
  #canvas;
  #empty;
  #tools;
  #allButton;

  constructor(element, { onChoose = () => {} } = {}) {
    const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
    const tool = (textContent, ariaLabel, onclick) => make("button", { type: "button", textContent, ariaLabel, onclick });
    this.#canvas = make("canvas", { role: "img", tabIndex: 0, ariaLabel: "Map of findings, tracks and the ground covered" });
    this.#empty = make("p", { className: "map-empty", textContent: "No positions to show" });
    this.#tools = make("div", { className: "map-tools" });
    this.#allButton = tool("All sites", "Show all sites", () => this.fit("all"));
    this.#tools.append(
      this.#allButton,
      tool("Fit", "Fit this site", () => this.fit()),
      tool("−", "Zoom out", () => this.#zoom(1 / 2)),
      tool("+", "Zoom in", () => this.#zoom(2)),
    );
    element.classList.add("search-map");
    element.append(this.#canvas, this.#empty, this.#tools);
    element.searchMap = this;
    new ResizeObserver(() => this.#draw()).observe(this.#canvas);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.#draw());
    addEventListener("beforeprint", () => this.#draw());
    this.#listen(onChoose);
  }

  /**
   * Every list is optional. The map frames the site of the chosen item, or else of the first one.
   *   findings: [{key, place, error_m, colour, label, state}]    tracks: [{colour, places}]
   *   captions: [{key, place, colour}]                           footprints: [[place, ...]]
   *   aircraft: [{place, heading_deg, colour, label}]            chosen: a key
   *   uncompared: footprints of ground that was not compared with an earlier flight
   */
  show(scene) {
    const wasChosen = this.#scene.chosen;
    this.#scene = { ...NOTHING, ...scene };
    const chosen = this.#chosen();
    if (chosen && chosen.key !== wasChosen && this.#view && !this.#isInView(this.pixelOf(chosen.place), -MARGIN_PX / 2)) {
      [this.#view.x, this.#view.y] = project(chosen.place);
    }
    this.#drawSoon();
  }

  /** `load(z, x, y)` promises an image, or null where the base map has none. */
  useTiles({ minZoom, maxZoom, load }) {
    this.#tiles = { minZoom, maxZoom, load };
    this.#tileCache.clear();
    this.#drawSoon();
  }

  fit(framing = "site") {
    this.#framing = framing;
    this.#drawSoon();
  }

  pixelOf(place) {
    const [x, y] = project(place);
    const { scale } = this.#view;
    return [this.#size[0] / 2 + wrap(x - this.#view.x) * scale, this.#size[1] / 2 + (y - this.#view.y) * scale];
  }

  #chosen() {
    const { findings, captions, chosen } = this.#scene;
    const isChosen = (item) => item.key === chosen;
    return chosen === null ? undefined : (findings.find(isChosen) ?? captions.find(isChosen));
  }

  #isInView([x, y], slack) {
    return x > -slack && y > -slack && x < this.#size[0] + slack && y < this.#size[1] + slack;
  }

  #listen(onChoose) {
    const canvas = this.#canvas;
    const pointers = new Map();
    let travelled = 0;
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.#move(0, 0, event.deltaY < 0 ? 1.25 : 0.8, [event.offsetX, event.offsetY]);
    }, { passive: false });
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, event);
      travelled = 0;
    });
    canvas.addEventListener("pointermove", (event) => {
      const last = pointers.get(event.pointerId);
      if (!last) return;
      pointers.set(event.pointerId, event);
      const other = [...pointers.values()].find((pointer) => pointer !== event);
      const apart = (one) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1;
      const [dx, dy] = [event.clientX - last.clientX, event.clientY - last.clientY];
      travelled += Math.hypot(dx, dy);
      if (other) this.#move(dx / 2, dy / 2, apart(event) / apart(last));
      else if (travelled > DRAG_PX) this.#move(dx, dy, 1);
    });
    canvas.addEventListener("lostpointercapture", (event) => pointers.delete(event.pointerId));
    canvas.addEventListener("click", (event) => {
      if (travelled > DRAG_PX || !this.#view) return;
      const tapped = this.#nearest(this.#scene.findings, event) ?? this.#nearest(this.#scene.captions, event);
      if (tapped) onChoose(tapped.key);
    });
    canvas.addEventListener("keydown", (event) => {
      if (!Object.hasOwn(ARROWS, event.key)) return;
      event.preventDefault();
      this.#move(...ARROWS[event.key].map((step) => 60 * step), 1);
    });
  }

  #nearest(items, { offsetX, offsetY }) {
    let [nearest, least] = [null, TAP_REACH_PX];
    for (const item of items) {
      const [x, y] = this.pixelOf(item.place);
      const distance = Math.hypot(x - offsetX, y - offsetY);
      if (distance < least) [nearest, least] = [item, distance];
    }
    return nearest;
  }

  #zoom(factor) {
    const pixel = this.#chosen() && this.pixelOf(this.#chosen().place);
    this.#move(0, 0, factor, pixel && this.#isInView(pixel, 0) ? pixel : undefined);
  }

  /** Pan by pixels, and zoom about a pixel. */
  #move(dx, dy, zoom, about = this.#size.map((side) => side / 2)) {
    if (!this.#view) return;
    const { x, y, scale } = this.#view;
    const next = clamp(scale * zoom, TILE_PX, MAX_SCALE);
    const shift = (pixel, side) => (pixel - side / 2) * (1 / scale - 1 / next);
    this.#view = {
      x: x - dx / scale + shift(about[0], this.#size[0]),
      y: clamp(y - dy / scale + shift(about[1], this.#size[1]), 0, 1),
      scale: next,
    };
    this.#framing = null;
    this.#drawSoon();
  }

  // Earlier flights may be anywhere on Earth, so frame only the site that is being looked at.
  // Footprints are left out, as an oblique one reaches far beyond the search.
  #frame(places) {
    const [x0, y0] = project(places[0]);
    const metres = EQUATOR_M * narrowing(y0);
    let [west, east, north, south, hasOtherSites] = [0, 0, 0, 0, false];
    for (const place of places) {
      const [x, y] = project(place);
      const [dx, dy] = [wrap(x - x0), y - y0];
      const isElsewhere = Math.hypot(dx, dy) * metres > SAME_SITE_M;
      hasOtherSites ||= isElsewhere;
      if (isElsewhere && this.#framing !== "all") continue;
      [west, east, north, south] = [Math.min(west, dx), Math.max(east, dx), Math.min(north, dy), Math.max(south, dy)];
    }
    this.#allButton.hidden = !hasOtherSites;
    if (!this.#framing) return;
    const scaleFor = (side, span) => Math.max(side / 2, side - 3 * MARGIN_PX) / Math.max(span, SMALLEST_SITE_M / metres);
    const scale = Math.min(scaleFor(this.#size[0], east - west), scaleFor(this.#size[1], south - north));
    // It sits a little low, clear of the buttons.
    this.#view = { x: x0 + (west + east) / 2, y: y0 + (north + south) / 2 - MARGIN_PX / 3 / scale, scale };
  }

  #drawSoon() {
    if (!this.#isDrawPending) requestAnimationFrame(() => this.#draw());
    this.#isDrawPending = true;
  }

  #draw() {
    this.#isDrawPending = false;
    const { findings, tracks, captions, aircraft, footprints } = this.#scene;
    const chosen = this.#chosen();
    const places = [
      ...[chosen ?? [], findings, captions].flat().map((item) => item.place),
      ...tracks.flatMap((track) => track.places),
      ...aircraft.map((item) => item.place),
      ...footprints.slice(0, 1).flat(),
    ];
    this.#size = [this.#canvas.clientWidth, this.#canvas.clientHeight];
    const pen = this.#blank(this.#canvas);
    this.#empty.hidden = places.length > 0;
    this.#tools.hidden = !places.length;
    if (!places.length || this.#size.includes(0)) return;
    this.#frame(places);

    const style = getComputedStyle(this.#canvas);
    const theme = Object.fromEntries(["ground", "grid", "ink", "covered", "uncompared"].map((name) => [name, style.getPropertyValue(`--map-${name}`)]));
    Object.assign(pen, { lineJoin: "round", font: "600 12px system-ui, sans-serif" });
    this.#drawGrid(pen, theme);
    if (this.#tiles) this.#drawTiles(pen);
    this.#drawFootprints(pen, theme);
    for (const { places: line, colour } of tracks) {
      this.#trace(pen, line);
      stroke(pen, colour, 1.5);
    }
    for (const { place, colour } of captions) {
      const pixel = this.pixelOf(place);
      if (this.#isInView(pixel, 3)) fill(circle(pen, pixel, 3), colour);
    }
    for (const one of aircraft) this.#drawAircraft(pen, one, theme);
    const marks = this.#marks();
    this.#drawErrors(pen, marks, theme);
    this.#drawLabels(pen, [chosen ?? [], aircraft, findings].flat(), marks, theme);
    this.#drawMarks(pen, marks);
    if (chosen) {
      stroke(circle(pen, this.pixelOf(chosen.place), 14), theme.ground, 6);
      stroke(pen, theme.ink, 3);
    }
    this.#drawLegend(pen, theme);
  }

  #blank(canvas) {
    [canvas.width, canvas.height] = this.#size.map((side) => side * devicePixelRatio);
    const pen = canvas.getContext("2d");
    pen.scale(devicePixelRatio, devicePixelRatio);
    return pen;
  }

  #trace(pen, places) {
    pen.beginPath();
    for (const place of places) pen.lineTo(...this.pixelOf(place));
    return pen;
  }

  #metresPerPixel() {
    return (EQUATOR_M * narrowing(this.#view.y)) / this.#view.scale;
  }

  /** A round number of metres, and its length in pixels. */
  #step() {
    const least = 60 * this.#metresPerPixel();
    const metres = [1, 2, 5, 10].map((n) => n * 10 ** Math.floor(Math.log10(least))).find((size) => size >= least);
    return [metres, metres / this.#metresPerPixel()];
  }

  #drawGrid(pen, theme) {
    const [[width, height], [, side]] = [this.#size, this.#step()];
    const { findings, captions, tracks, aircraft, footprints } = this.#scene;
    const oldest = tracks.at(-1)?.places[0] ?? (findings.at(-1) ?? captions.at(-1) ?? aircraft.at(-1))?.place ?? footprints[0]?.[0];
    const [x0, y0] = oldest ? this.pixelOf(oldest) : [0, 0];
    pen.beginPath();
    for (let x = x0 % side; x < width; x += side) pen.rect(x, -1, 0, height + 2);
    for (let y = y0 % side; y < height; y += side) pen.rect(-1, y, width + 2, 0);
    stroke(pen, theme.grid, 0.7);
  }

  #drawTiles(pen) {
    const { x, y, scale } = this.#view;
    const z = clamp(Math.round(Math.log2(scale / TILE_PX)), this.#tiles.minZoom, this.#tiles.maxZoom);
    const [count, side, [width, height]] = [2 ** z, scale / 2 ** z, this.#size];
    if ((width / side + 2) * (height / side + 2) > MAX_TILES / 2) return; // far above the file's first level
    const [left, top] = [x * scale - width / 2, y * scale - height / 2];
    for (let row = Math.max(0, Math.floor(top / side)); row < count && row * side < top + height; row++) {
      for (let column = Math.floor(left / side); column * side < left + width; column++) {
        const part = this.#tilePart(z, ((column % count) + count) % count, row);
        const [px, py] = [Math.floor(column * side - left), Math.floor(row * side - top)];
        if (part) pen.drawImage(...part, px, py, Math.ceil(side) + 1, Math.ceil(side) + 1);
      }
    }
  }

  /** The tile, or the part of a coarser one that stands in while it loads or if it is missing. */
  #tilePart(z, column, row) {
    let mayLoad = true;
    for (let level = z; level >= this.#tiles.minZoom; level--) {
      const share = 2 ** (z - level);
      const address = [level, Math.floor(column / share), Math.floor(row / share)];
      const tile = this.#tileCache.get(`${address}`) ?? (mayLoad ? this.#loadTile(address) : {});
      if (tile.image) {
        const side = tile.image.width / share;
        return [tile.image, (column % share) * side, (row % share) * side, side, side];
      }
      mayLoad &&= tile.image === null;
    }
    return null;
  }

  #loadTile(address) {
    const tile = {};
    this.#tileCache.set(`${address}`, tile);
    if (this.#tileCache.size > MAX_TILES) this.#tileCache.delete(this.#tileCache.keys().next().value);
    this.#tiles.load(...address).then(
      (image) => {
        tile.image = image;
        this.#drawSoon();
      },
      () => this.#tileCache.delete(`${address}`), // the next drawing tries again
    );
    return tile;
  }

  // They go on a layer of their own, so that ground seen twice is no darker and only gaps stand out.
  #drawFootprints(pen, theme) {
    const { footprints, uncompared } = this.#scene;
    if (!footprints.length && !uncompared.length) return;
    const layer = this.#blank(document.createElement("canvas"));
    for (const corners of uncompared) fill(this.#trace(layer, corners), theme.uncompared);
    for (const corners of footprints) fill(this.#trace(layer, corners), theme.covered);
    pen.globalAlpha = 0.22;
    pen.drawImage(layer.canvas, 0, 0, ...this.#size);
    pen.globalAlpha = 1;
  }

  /** The findings in view, in the order of drawing. */
  #marks() {
    const metres = this.#metresPerPixel();
    return this.#scene.findings
      .map((finding) => ({ ...finding, pixel: this.pixelOf(finding.place), radius: (finding.error_m ?? 0) / metres }))
      .filter(({ pixel, radius }) => this.#isInView(pixel, radius + 10))
      .reverse(); // the first goes on top
  }

  #drawErrors(pen, marks, theme) {
    for (const { pixel, radius, colour, state } of marks) {
      if (radius < 8 || state === "dismissed") continue;
      pen.globalAlpha = 0.25;
      fill(circle(pen, pixel, radius), colour);
      pen.globalAlpha = 0.55;
      stroke(pen, theme.ink, 1);
    }
    pen.globalAlpha = 1;
  }

  #drawMarks(pen, marks) {
    for (const { pixel: [x, y], colour, state } of marks) {
      pen.globalAlpha = state === "dismissed" ? 0.45 : 1;
      fill(circle(pen, [x, y], state === "confirmed" ? 9 : 7), colour);
      stroke(pen, "#111820", 1.5);
      pen.beginPath();
      if (state === "confirmed") for (const [dx, dy] of [[-4, 0], [-1, 3.5], [4.5, -3.5]]) pen.lineTo(x + dx, y + dy);
      if (state === "dismissed") for (const [dx, dy] of [[-3, -3], [3, 3], [0, 0], [-3, 3], [3, -3]]) pen.lineTo(x + dx, y + dy);
      stroke(pen, "#111820", 2);
    }
    pen.globalAlpha = 1;
  }

  #drawAircraft(pen, { place, heading_deg: heading = null, colour }, theme) {
    pen.save();
    pen.translate(...this.pixelOf(place));
    pen.rotate(((heading ?? 0) * Math.PI) / 180);
    pen.beginPath();
    if (heading === null) pen.rect(-7, -7, 14, 14);
    else for (const corner of [[0, -13], [9, 10], [0, 5], [-9, 10]]) pen.lineTo(...corner);
    pen.closePath();
    stroke(pen, theme.ground, 4);
    fill(pen, colour);
    pen.restore();
  }

  /** A label goes to the right or the left, where it covers no mark and no earlier label. */
  #drawLabels(pen, items, marks, theme) {
    const taken = marks.map(({ pixel: [x, y] }) => ({ y, left: x - 8, right: x + 8 }));
    const inView = [...new Set(items)].filter(({ label, place }) => label && this.#isInView(this.pixelOf(place), 0));
    for (const { label, place } of inView.slice(0, MAX_LABELS)) {
      const [x, y] = this.pixelOf(place);
      const text = label.length > 28 ? `${label.slice(0, 27)}…` : label;
      const { width } = pen.measureText(text);
      const isFree = (from, to) => !taken.some((other) => Math.abs(other.y - y) < 14 && from < other.right && other.left < to);
      const reach = 18 + width + 20; // with room at its far end, or it could be read as the next mark's
      const fitsRight = x + 18 + width < this.#size[0] && isFree(x + 18, x + reach);
      const fitsLeft = x - 18 - width > 0 && isFree(x - reach, x - 18);
      const left = fitsRight ? x + 18 : x - 18 - width;
      if (!fitsRight && !fitsLeft) continue;
      write(pen, text, left, y + 4, theme);
      taken.push({ y, left: left - 6, right: left + width + 6 });
    }
  }

  #drawLegend(pen, theme) {
    const [[metres, side], bottom] = [this.#step(), this.#size[1] - 12];
    write(pen, "↑ N", 12, 24, theme);
    write(pen, metres < 1000 ? `${+metres.toPrecision(1)} m` : `${metres / 1000} km`, 12, bottom - 6, theme);
    pen.fillRect(12, bottom, side, 3);
    const key = (words, colour, y) => {
      write(pen, words, side + 48, y + 3, theme);
      Object.assign(pen, { globalAlpha: 0.35, fillStyle: colour }).fillRect(side + 30, y - 8, 13, 13);
      pen.globalAlpha = 1;
    };
    const { footprints, uncompared } = this.#scene;
    if (footprints.length) key("ground covered", theme.covered, bottom);
    if (uncompared.length) key("not compared", theme.uncompared, bottom - 18);
  }
}

const clamp = (value, least, most) => Math.min(most, Math.max(least, value));
const wrap = (dx) => dx - Math.round(dx); // the short way round, over the date line
const narrowing = (y) => 1 / Math.cosh(Math.PI * (1 - 2 * y)); // the cosine of the latitude

function project([latitude, longitude]) {
  const sine = Math.sin((clamp(latitude, -85, 85) * Math.PI) / 180);
  return [longitude / 360 + 0.5, 0.5 - Math.atanh(sine) / (2 * Math.PI)];
}

function circle(pen, [x, y], radius) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  return pen;
}

function fill(pen, fillStyle) {
  Object.assign(pen, { fillStyle }).fill();
}

function stroke(pen, strokeStyle, lineWidth) {
  Object.assign(pen, { strokeStyle, lineWidth }).stroke();
}

function write(pen, text, x, y, theme) {
  Object.assign(pen, { strokeStyle: theme.ground, lineWidth: 4, fillStyle: theme.ink });
  pen.strokeText(text, x, y);
  pen.fillText(text, x, y);
}
