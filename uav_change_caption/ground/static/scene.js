// What the map shows: what the list shows, over the tracks and the ground covered of the chosen flights.

import { isOfChosenFlight } from "./filters.js";
import { routeOf } from "./route.js";
import { isOnEarth, placeOf } from "./words.js";

const POSITION_LASTS_S = 10;

export function sceneOf(store, listed, chosen) {
  const lead = (chosen ?? listed[0])?.runKey; // the map frames the first track if no item has a place
  const runs = store.newestRuns().filter((run) => isOfChosenFlight(store, run[0]));
  runs.sort((a, b) => (b[0].runKey === lead) - (a[0].runKey === lead));
  const colourOf = (item) => store.trackColour(store.who(item));
  const items = (chosen && !listed.includes(chosen) ? [chosen, ...listed] : listed).filter((item) => item.place);
  // Of a flight that is compared with an earlier one, only the compared ground counts as covered.
  const ground = runs.flatMap((run) => {
    const route = routeOf(run);
    return route.length ? route : run.map(({ caption }) => ({ footprint: caption.footprint, share: 1 }));
  }).filter(({ footprint }) => footprint?.every(isOnEarth));
  const footprints = (isCompared) => ground.filter(({ share }) => share >= store.setup.compared_share === isCompared).map((each) => each.footprint);
  return {
    chosen: chosen?.key ?? null,
    findings: items.filter((item) => item.isFinding).map(({ key, place, location, colour, id, label, state }) => (
      { key, place, colour, state, error_m: location.error_m, label: `F${id}: ${label}` })),
    captions: items.filter((item) => !item.isFinding).map((entry) => ({ key: entry.key, place: entry.place, colour: colourOf(entry) })),
    tracks: runs.map((run) => ({ colour: colourOf(run[0]), places: run.map((entry) => entry.place).filter(Boolean) })),
    footprints: footprints(true),
    uncompared: footprints(false),
  };
}

/** Each aircraft where its autopilot says that it is, or else at its newest caption. */
export function aircraftOf(store) {
  const positions = new Map();
  for (const run of store.newestRuns().reverse()) {
    const entry = run.findLast(({ place }) => place);
    if (entry && isOfChosenFlight(store, entry)) positions.set(store.who(entry), entry.caption.position);
  }
  for (const { label, aircraft, runs, position, position_age_s: age } of store.contacts) {
    const flight = { aircraft, runKey: JSON.stringify([aircraft, runs.at(-1)]) };
    if (placeOf(position) && age < POSITION_LASTS_S && isOfChosenFlight(store, flight)) positions.set(label, position);
  }
  return [...positions].map(([label, position]) => (
    { label, place: placeOf(position), heading_deg: position.heading_deg, colour: store.trackColour(label) }));
}
