// Asks the ground for news twice a second, which needs no care after a restart or a lost signal.

import { showDetail } from "./detail.js";
import { filtered, offerChoices, onFiltersChanged } from "./filters.js";
import { showFleet } from "./fleet.js";
import { CaptionList } from "./list.js";
import { TrackMap } from "./map.js";
import { askForToken, call, pause } from "./server.js";
import { Store } from "./store.js";
import { byId, counted, duration, setText } from "./words.js";

const OFFLINE_AFTER_S = 3;

let store = new Store();
let news = { now: 0, contacts: [], watch: [] };
let newsAt = performance.now();
let hasLoaded = false;
let chosen = null;
let unseen = []; // the keys of watched captions that came while the page was open
const list = new CaptionList(choose);
const map = new TrackMap(choose);

function choose(entry) {
  chosen = entry;
  unseen = unseen.filter((key) => key !== entry?.key);
  showDetail(entry, () => choose(null));
  draw();
  list.reveal(entry);
}

function draw() {
  const shown = filtered(store.entries);
  list.show(shown, chosen);
  map.show(store.newestRuns(), shown, chosen);
  const total = counted(store.entries.length, "caption");
  const isAll = shown.length === store.entries.length;
  setText(byId("count"), isAll ? total : `${shown.length.toLocaleString("en")} of ${total}`);
  setText(byId("watching"), news.watch.length ? `Watching: ${news.watch.join(", ")}` : "");
  byId("only-watched").hidden = !news.watch.length && byId("only-watched").ariaPressed !== "true";
  byId("empty").hidden = shown.length > 0;
  setText(byId("empty"), isAll ? "Waiting for the first caption" : "No caption matches");

  const latest = store.byKey.get(unseen.at(-1));
  byId("alert").hidden = !latest;
  document.title = latest ? `(${unseen.length}) Ground` : "Ground";
  if (latest) {
    const others = unseen.length > 1 ? ` (+${unseen.length - 1} more)` : "";
    const { aircraft, seq, text } = latest.caption;
    setText(byId("alert"), `★ ${latest.watched.join(", ")}${others} · ${aircraft} #${seq}: ${text}`);
  }
}

function tick() {
  const sinceNews = (performance.now() - newsAt) / 1000;
  byId("offline").hidden = sinceNews < OFFLINE_AFTER_S || byId("login").open;
  setText(byId("offline"), `No answer from the ground for ${duration(sinceNews)}. Trying again.`);
  showFleet(store, news.contacts, sinceNews);
  list.tick(news.now + sinceNews);
}

function take(entries, isFresh) {
  const before = store;
  if (isFresh) store = new Store();
  const known = isFresh ? before.byKey : new Map();
  store.add(entries);
  const arrivals = entries.filter((entry) => entry.watched.length && !known.has(entry.key));
  if (hasLoaded) unseen = unseen.concat(arrivals.sort((a, b) => a.made - b.made).map((e) => e.key));
  hasLoaded = true;
  offerChoices(store);
  const same = store.byKey.get(chosen?.key) ?? null;
  if (same?.id !== chosen?.id) showDetail(same, () => choose(null));
  chosen = same;
  draw();
}

async function follow() {
  let [epoch, after, pending, isFresh] = ["", 0, [], true];
  for (;;) {
    try {
      const response = await call(`news?epoch=${epoch}&after=${after}`);
      if (response.status === 401) await askForToken();
      if (!response.ok) throw new Error(response.statusText);
      news = await response.json();
    } catch {
      await pause(500); // tick() tells the operator
      continue;
    }
    newsAt = performance.now();
    if (news.epoch !== epoch) [epoch, after, pending, isFresh] = [news.epoch, 0, [], true];
    pending = pending.concat(news.entries);
    after = news.entries.at(-1)?.id ?? after;
    if (news.more) continue;
    if (pending.length || isFresh) take(pending, isFresh);
    [pending, isFresh] = [[], false];
    tick();
    await pause(500);
  }
}

onFiltersChanged(() => {
  list.rewind();
  draw();
});
byId("alert").addEventListener("click", () => {
  const latest = store.byKey.get(unseen.at(-1));
  unseen = [];
  choose(latest);
});
addEventListener("keydown", (event) => event.key === "Escape" && choose(null));
setInterval(tick, 1000);
follow();
