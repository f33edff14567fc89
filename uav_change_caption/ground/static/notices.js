// Faults, which stay for as long as they last, and warnings, which the operator may hide.

import { button, byId, element } from "./words.js";

const hidden = new Set();

function fill(id, texts, make) {
  const signature = JSON.stringify(texts);
  if (byId(id).dataset.signature === signature) return;
  byId(id).dataset.signature = signature;
  byId(id).replaceChildren(...texts.map(make));
}

export function showNotices(faults, warnings) {
  fill("faults", faults, (text) => element("p", "fault", text));
  fill("warnings", warnings.filter((text) => !hidden.has(text)), (text) => {
    const hide = () => {
      hidden.add(text);
      line.remove();
    };
    const line = element("p", "warning", element("span", "", `▲ ${text}`), button("link", hide, "Hide"));
    return line;
  });
}
