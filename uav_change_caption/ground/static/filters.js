// Search and filters.

import { byId, spaced } from "./words.js";

const toggles = [byId("only-watched"), byId("only-notable")];
const selects = [byId("subject"), byId("aircraft"), byId("run")];
const isOn = (toggle) => toggle.getAttribute("aria-pressed") === "true";

export function onFiltersChanged(changed) {
  const apply = () => {
    selects.forEach((select) => select.classList.toggle("set", select.value !== ""));
    const isFiltering = toggles.some(isOn) || [byId("search"), ...selects].some((f) => f.value);
    byId("clear").hidden = !isFiltering;
    changed();
  };
  byId("filters").addEventListener("input", apply);
  for (const toggle of toggles) {
    toggle.addEventListener("click", () => {
      toggle.setAttribute("aria-pressed", !isOn(toggle));
      apply();
    });
  }
  byId("clear").addEventListener("click", () => {
    toggles.forEach((toggle) => toggle.setAttribute("aria-pressed", false));
    [byId("search"), ...selects].forEach((field) => (field.value = ""));
    apply();
  });
}

export function filtered(entries) {
  const words = spaced(byId("search").value).toLowerCase().split(/\s+/).filter(Boolean);
  const [onlyWatched, onlyNotable] = toggles.map(isOn);
  const [subject, aircraft, run] = selects.map((select) => select.value);
  return entries.filter(
    (entry) =>
      (!onlyWatched || entry.watched.length) &&
      (!onlyNotable || entry.notable) &&
      (!subject || entry.caption.claims.some((claim) => claim.subject === subject)) &&
      (!aircraft || entry.caption.aircraft === aircraft) &&
      (!run || entry.run === run) &&
      words.every((word) => entry.words.includes(word)),
  );
}

function offer(select, all, choices) {
  const options = [["", all], ...choices];
  select.hidden = choices.length < 2 && !select.value;
  const signature = JSON.stringify(options);
  if (select.dataset.signature === signature) return; // replacing them would close an open list
  select.dataset.signature = signature;
  const chosen = select.value;
  select.replaceChildren(...options.map(([value, label]) => new Option(label, value, false, value === chosen)));
}

export function offerChoices(store) {
  const runs = store.newestRuns().map((run) => run[0]);
  const aircraft = [...new Set(runs.map((entry) => entry.caption.aircraft))].sort();
  const flights = runs.map(({ run, made, caption }) => {
    const start = new Date(made * 1000).toLocaleString([], { dateStyle: "short", timeStyle: "short" });
    return [run, `${caption.aircraft} ${caption.camera}, ${start} (${caption.run})`];
  });
  offer(byId("subject"), "All subjects", [...store.subjects].sort().map((s) => [s, spaced(s)]));
  offer(byId("aircraft"), "All aircraft", aircraft.map((name) => [name, name]));
  offer(byId("run"), "All flights", flights.sort(([a], [b]) => a.localeCompare(b)));
}
