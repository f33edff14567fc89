// A card for each aircraft: its links, their health, and the age of the last message.

import { comparedWords } from "./route.js";
import { byId, counted, duration, element, painted } from "./words.js";

// `silent` is a little over the time between two signs of life.
const LINKS = {
  link: { name: "Wi-Fi/LTE", silent: 8 },
  mavlink: { name: "MAVLink", silent: 45 },
  ros: { name: "ROS", silent: 5 },
  file: { name: "File", silent: null },
};

function linkLine(contact, sinceNews) {
  const { name, silent } = LINKS[contact.via];
  const age = contact.age_s + sinceNews;
  const heard = `${duration(age)} ago`;
  if (silent === null) return element("p", "", `${name}, last read ${heard}`);
  if (contact.connected === false) return element("p", "bad", `✕ ${name} down, last heard ${heard}`);
  if (age > silent) return element("p", "bad", `✕ ${name} silent, last heard ${heard}`);
  const isWell = /^(ok|relay up|$)/.test(contact.health);
  const notes = [`${name} ${heard}`];
  if (!["", "ok", "relay up"].includes(contact.health)) notes.push(contact.health);
  if (contact.waiting) notes.push(`${contact.waiting.toLocaleString("en")} to come`);
  return element("p", isWell ? "good" : "bad", `${isWell ? "●" : "▲"} ${notes.join(" · ")}`);
}

function card(store, label, run, sinceNews) {
  const missing = run ? run.at(-1).number - run[0].number + 1 - run.length : 0;
  const tally = run ? counted(run.length, "caption") : "no captions yet";
  const compared = run && comparedWords(run);
  const contacts = store.contacts.filter((contact) => contact.label === label);
  // A sender that came back under another source has left its old link behind.
  const current = contacts.filter((old) => !contacts.some((other) => other.via === old.via && other.first_heard_at > old.heard_at));
  const lines = current.sort((a, b) => a.via.localeCompare(b.via)).map((contact) => linkLine(contact, sinceNews));
  const made = element(
    "div",
    "craft",
    element("p", "", element("b", "", label), tally, missing > 0 && ` · ${missing} missing`, compared && ` · ${compared}`),
    element("div", "links", ...(lines.length ? lines : [element("p", "", "○ Not heard since the ground started")])),
  );
  return painted(made, store.trackColour(label));
}

export function showFleet(store, sinceNews) {
  const latest = new Map(store.newestRuns().reverse().map((run) => [store.who(run[0]), run]));
  const labels = new Set([...store.contacts.map((contact) => contact.label).sort(), ...[...latest.keys()].sort()]);
  const cards = [...labels].map((label) => card(store, label, latest.get(label), sinceNews));
  byId("fleet").replaceChildren(...(cards.length ? cards : [element("p", "nobody", "No aircraft heard yet")]));
}
