// The tab, the search and the filters, which the browser keeps over a reload.

import { byId, setText, spaced } from "./words.js";

const NONE = { search: "", "only-watched": false, "only-changes": false, "only-notable": false, state: "", subject: "", aircraft: "", run: "" };
const TOGGLES = ["only-watched", "only-changes", "only-notable"];
const SELECTS = ["state", "subject", "aircraft", "run"];
const STATES = { undecided: ["new", "opened"], confirmed: ["confirmed"], dismissed: ["dismissed"] };

export const filters = { tab: "findings", ...NONE, ...JSON.parse(localStorage.getItem("filters")) };

export function onFiltersChanged(changed) {
  const set = (values) => {
    localStorage.setItem("filters", JSON.stringify(Object.assign(filters, values)));
    showFilters();
    changed();
  };
  for (const id of ["search", ...SELECTS]) byId(id).addEventListener("input", () => set({ [id]: byId(id).value }));
  for (const id of TOGGLES) byId(id).addEventListener("click", () => set({ [id]: !filters[id] }));
  for (const tab of ["findings", "captions"]) byId(`tab-${tab}`).addEventListener("click", () => set({ tab }));
  byId("clear").addEventListener("click", () => set(NONE));
  byId("show-choices").addEventListener("click", () => {
    byId("choices").hidden = !byId("choices").hidden;
    byId("show-choices").ariaExpanded = !byId("choices").hidden;
  });
  showFilters();
}

function showFilters() {
  document.body.dataset.tab = filters.tab;
  for (const tab of ["findings", "captions"]) byId(`tab-${tab}`).ariaCurrent = tab === filters.tab;
  for (const id of ["search", ...SELECTS]) if (byId(id).value !== filters[id]) byId(id).value = filters[id];
  for (const id of SELECTS) byId(id).classList.toggle("set", filters[id] !== "");
  for (const id of TOGGLES) byId(id).ariaPressed = filters[id];
  const unused = filters.tab === "findings" ? "only-notable" : "state";
  const active = [...TOGGLES, ...SELECTS].filter((id) => filters[id] && id !== unused).length;
  setText(byId("show-choices"), active ? `Filters: ${active}` : "Filters");
  byId("show-choices").classList.toggle("set", active > 0);
  byId("clear").hidden = !active && !filters.search;
}

/** A test for each word of the search. An everyday word finds its subject, as in the watch list. */
function searchTests(store) {
  const subjectCalled = (words) =>
    Object.entries(store.setup.synonyms).find(([, names]) => new RegExp(`^(?:${names})$`).test(words))?.[0];
  const query = spaced(filters.search).toLowerCase().trim().replace(/\s+/g, " ");
  return (subjectCalled(query) ? [query] : query.split(" ").filter(Boolean)).map((word) => {
    const [, sign, number] = word.match(/^([#f])(\d+)$/) ?? [];
    if (sign === "#" || (sign && filters.tab === "findings")) return (item) => item.number === Number(number);
    const subject = subjectCalled(word);
    if (!subject) return (item) => item.words.includes(word);
    const whole = new RegExp(`\\b(?:${word}(?:e?s)?|${spaced(subject)})\\b`);
    return (item) => whole.test(item.words);
  });
}

export function isOfChosenFlight(store, item) {
  return (!filters.aircraft || store.who(item) === filters.aircraft) && (!filters.run || item.runKey === filters.run);
}

/** The items of the current tab that pass the search and the filters. */
export function filtered(store) {
  const tests = searchTests(store);
  const passes = (item) =>
    (!filters["only-watched"] || item.watched.length) &&
    (!filters["only-changes"] || item.is_change) &&
    (!filters.subject || item.subjects.includes(filters.subject)) &&
    isOfChosenFlight(store, item) &&
    tests.every((test) => test(item));
  return filters.tab === "findings"
    ? store.findings.filter((finding) => (!filters.state || STATES[filters.state].includes(finding.state)) && passes(finding))
    : store.captions.filter((entry) => (!filters["only-notable"] || entry.notable) && passes(entry));
}

function offer(id, all, choices) {
  const [select, chosen] = [byId(id), filters[id]];
  const options = new Map([["", all], ...choices]);
  if (!options.has(chosen)) options.set(chosen, id === "run" ? "An earlier flight" : spaced(chosen));
  const signature = JSON.stringify([...options]);
  if (select.dataset.signature === signature) return; // replacing them would close an open list
  select.dataset.signature = signature;
  select.replaceChildren(...[...options].map(([value, label]) => new Option(label, value, false, value === chosen)));
}

export function offerChoices(store) {
  const starts = new Map([...store.findings, ...[...store.runs.values()].map((run) => run[0])].map((item) => [item.runKey, item]));
  const flights = [...starts].map(([key, item]) => {
    const start = new Date(item.made * 1000).toLocaleString([], { dateStyle: "short", timeStyle: "short" });
    return [key, `${store.who(item)}, ${start} (${JSON.parse(key)[1]})`];
  });
  const subjects = new Set([...store.colours.keys(), ...store.findings.map((finding) => finding.subject)]);
  const aircraft = new Set([...starts.values()].map((item) => store.who(item)));
  offer("subject", "All subjects", [...subjects].sort().map((subject) => [subject, spaced(subject)]));
  offer("aircraft", "All aircraft", [...aircraft].sort().map((name) => [name, name]));
  offer("run", "All flights", flights.sort(([a], [b]) => a.localeCompare(b)));
}
