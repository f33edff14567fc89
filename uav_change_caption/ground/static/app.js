// Asks the ground for news twice a second, which needs no care after a restart or a lost signal.

import { Alerts } from "./alerts.js";
import { showDetail } from "./detail.js";
import { filtered, filters, offerChoices, onFiltersChanged } from "./filters.js";
import { onFormatChanged } from "./finding.js";
import { showFleet } from "./fleet.js";
import { SteadyList } from "./list.js";
import { SearchMap } from "./map.js";
import { showNotices } from "./notices.js";
import { captionRow, findingRow } from "./rows.js";
import { aircraftOf, sceneOf } from "./scene.js";
import { askForToken, call, pause } from "./server.js";
import { Store } from "./store.js";
import { byId, counted, duration, setText } from "./words.js";

const POLL_MS = 500;
const OFFLINE_AFTER_S = 3;
const REFUSAL_SHOWS_MS = 10_000;

let news = { now: 0, faults: [], warnings: [] };
let newsAt = performance.now();
let refusedAt = -Infinity;
let scene = {};
let wake = () => {};

const sinceNews = () => (performance.now() - newsAt) / 1000;

/** What rows and details may know and do. */
const page = {
  store: new Store(),
  chosen: history.state?.chosen ?? null,
  now: () => news.now + sinceNews(),
  mark: (key, state) => send(`finding/${key}/${state}`),

  close() {
    if (page.chosen !== null) history.back();
    page.chosen = null; // at once, as a second step back would leave the page
  },

  // The details are one step in the browser's history, so that Back closes them.
  choose(key) {
    history[page.chosen === null ? "pushState" : "replaceState"]({ chosen: key }, "");
    page.chosen = key;
    document.body.classList.remove("detail-aside");
    const item = page.store.byKey.get(key);
    if (item.state === "new") send(`finding/${key}/open`);
    else if (page.store.isAlert(item)) send(`captions/open?first=${item.id}&last=${item.id}`);
    draw();
  },

  // A narrow screen's details cover the map, so they step aside until the next choice.
  showMap() {
    showMap(true);
    document.body.classList.add("detail-aside");
  },
};

const list = new SteadyList((item) => (item.isFinding ? findingRow : captionRow)(item, page));
const map = new SearchMap(byId("map"), { onChoose: page.choose });
const alerts = new Alerts(page.choose);

async function send(path) {
  const response = await call(path, "POST").catch(() => null);
  refusedAt = response?.ok ? -Infinity : performance.now();
  wake();
}

/** On a narrow screen, the map takes the list's place. */
function showMap(isShown) {
  byId("show-map").ariaPressed = document.body.classList.toggle("with-map", isShown);
}

function draw() {
  const { store } = page;
  const [listed, all] = [filtered(store), store[filters.tab]];
  const chosen = store.byKey.get(page.chosen);
  const noun = filters.tab === "findings" ? "finding" : "caption";
  const unread = store.captions.filter((entry) => store.isAlert(entry)).length;
  list.holdStill(() => {
    list.show(listed);
    showDetail(chosen, page);
    const total = counted(all.length, noun);
    setText(byId("count"), listed.length === all.length ? total : `${listed.length.toLocaleString("en")} of ${total}`);
    for (const tab of ["findings", "captions"]) setText(byId(`tab-${tab}`).lastChild, store[tab].length.toLocaleString("en"));
    setText(byId("watching"), store.watch.length ? `Watching: ${store.watch.join(", ")}` : "");
    byId("read-all").hidden = !unread;
    setText(byId("read-all"), `Mark ${unread.toLocaleString("en")} as read`);
    byId("empty").hidden = listed.length > 0;
    setText(byId("empty"), all.length ? `No ${noun} matches` : emptyWords(store));
  });
  alerts.show(store);
  scene = sceneOf(store, listed, chosen);
  tick();
}

function emptyWords({ captions }) {
  if (!captions.length) return "Waiting for the first caption";
  return "Nothing found yet. People, vehicles and boats will show here; the scenery is under Captions.";
}

function tick() {
  list.holdStill(() => {
    byId("offline").hidden = sinceNews() < OFFLINE_AFTER_S || byId("login").open;
    setText(byId("offline"), `No answer from the ground for ${duration(sinceNews())}. Trying again.`);
    const isRefused = performance.now() - refusedAt < REFUSAL_SHOWS_MS;
    showNotices([...news.faults, ...(isRefused ? ["The ground did not keep that change. Try again."] : [])], news.warnings);
    showFleet(page.store, sinceNews());
    list.update();
    showDetail(page.store.byKey.get(page.chosen), page);
  });
  const aircraft = aircraftOf(page.store);
  if (JSON.stringify(aircraft) !== JSON.stringify(scene.aircraft)) map.show(Object.assign(scene, { aircraft }));
}

function useTiles({ min_zoom: minZoom, max_zoom: maxZoom, attribution }) {
  async function load(...address) {
    const response = await call(`tile/${address.join("/")}`);
    if (!response.ok) throw new Error(response.statusText);
    return response.status === 200 ? createImageBitmap(await response.blob()).catch(() => null) : null;
  }
  map.useTiles({ minZoom, maxZoom, load });
  setText(byId("attribution"), attribution);
}

async function follow() {
  let [epoch, after, since, store, isStale] = ["", 0, 0, page.store, false];
  for (;;) {
    try {
      const response = await call(`news?epoch=${epoch}&after=${after}&since=${since}`);
      if (response.status === 401) await askForToken();
      if (!response.ok) throw new Error(response.statusText);
      news = await response.json();
    } catch {
      await pause(POLL_MS); // tick() tells the operator
      continue;
    }
    newsAt = performance.now();
    const isFirst = !epoch;
    if (news.epoch !== epoch) {
      [epoch, after, store, isStale] = [news.epoch, 0, new Store(news.setup), true];
      if (news.setup.tiles) useTiles(news.setup.tiles);
    }
    [after, since] = [news.entries.at(-1)?.id ?? after, news.revision];
    isStale = store.take(news) || isStale;
    // The first answer has every finding, so the inbox need not wait for a long log's captions.
    if (isStale && (isFirst || !news.more)) {
      [page.store, isStale] = [store, false];
      offerChoices(store);
      draw();
    } else if (!news.more) tick();
    if (!news.more) await Promise.race([pause(POLL_MS), new Promise((resolve) => (wake = resolve))]);
  }
}

onFiltersChanged(() => {
  list.clear();
  map.fit();
  draw();
});
onFormatChanged(() => list.update());
byId("show-map").addEventListener("click", () => showMap(byId("show-map").ariaPressed !== "true"));
byId("read-all").addEventListener("click", () => {
  const last = page.store.captions.reduce((most, entry) => Math.max(most, entry.id), 0);
  send(`captions/open?first=0&last=${last}`);
});
addEventListener("popstate", () => {
  page.chosen = history.state?.chosen ?? null;
  draw();
});
addEventListener("keydown", (event) => event.key === "Escape" && !byId("detail").hidden && page.close());
setInterval(tick, 1000);
follow();
