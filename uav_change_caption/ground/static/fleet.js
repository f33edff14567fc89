// A card for each aircraft: its links, their health, and the age of the last message.

import { byId, colourOf, counted, duration, element } from "./words.js";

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

function card(aircraft, run, contacts, sinceNews) {
  const missing = run ? run.at(-1).caption.seq - run[0].caption.seq + 1 - run.length : 0;
  const tally = run ? counted(run.length, "caption") : "no captions yet";
  const lines = contacts.map((contact) => linkLine(contact, sinceNews));
  const made = element(
    "div",
    "craft",
    element("p", "", element("b", "", aircraft), tally, missing > 0 && ` · ${missing} missing`),
    ...(lines.length ? lines : [element("p", "", "○ Not heard since the ground started")]),
  );
  made.style.setProperty("--colour", colourOf(aircraft));
  return made;
}

export function showFleet(store, contacts, sinceNews) {
  const latest = new Map();
  for (const run of store.newestRuns().reverse()) latest.set(run[0].caption.aircraft, run);
  const heard = new Set(contacts.map((contact) => contact.aircraft));
  const names = new Set([...[...heard].sort(), ...[...latest.keys()].sort()]);
  const cards = [...names].map((name) => {
    const own = contacts.filter((contact) => contact.aircraft === name);
    return card(name, latest.get(name), own.sort((a, b) => a.via.localeCompare(b.via)), sinceNews);
  });
  byId("fleet").replaceChildren(...(cards.length ? cards : ["No aircraft heard yet"]));
}
