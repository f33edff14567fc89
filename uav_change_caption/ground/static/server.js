// Calls the ground. The token stays in this origin's storage, and is never a cookie, which the
// browser would also hand to other ports of the same host.

import { byId } from "./words.js";

let token = localStorage.getItem("token") ?? "";

function keep(text) {
  token = text.replace(/[^!-~]/g, "");
  localStorage.setItem("token", token);
}

if (location.hash.startsWith("#token=")) {
  keep(location.hash.slice("#token=".length));
  history.replaceState(history.state, "", location.pathname);
}

export function call(path, method = "GET") {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  return fetch(`api/${path}`, { method, headers, signal: AbortSignal.timeout(10_000) });
}

export async function askForToken() {
  const dialog = byId("login");
  byId("login-fault").hidden = !token;
  byId("token").value = "";
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  keep(byId("token").value);
}

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
