// Keys, the theme switch and live updates. Every page also works without this file.
"use strict";

const POLL_MILLIS = 2000;
const root = document.documentElement;
const shown = (selector) =>
  [...document.querySelectorAll(selector)].filter((element) => element.offsetParent !== null);

function remembered(action) {
  try {
    return action(localStorage);
  } catch {
    return null; // Storage can be forbidden, as for a report opened from an attachment.
  }
}

function switchTheme() {
  const dark = root.dataset.theme
    ? root.dataset.theme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = dark ? "light" : "dark";
  remembered((storage) => storage.setItem("parley-theme", root.dataset.theme));
}

function move(step) {
  const items = shown("[data-item]");
  const at = items.indexOf(document.activeElement);
  items[Math.max(0, Math.min(items.length - 1, at + step))]?.focus();
}

function toggleCalls() {
  const calls = shown("details.call");
  const open = calls.some((call) => !call.open);
  calls.forEach((call) => (call.open = open));
}

const actions = {
  j: () => move(1),
  k: () => move(-1),
  e: toggleCalls,
  t: switchTheme,
  "/": () => shown("input[type=search]")[0]?.select(),
  "?": () => document.querySelector("dialog").showModal(),
};

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target.matches("input, select")) {
    if (event.key === "Escape") event.target.blur();
    return;
  }
  const link = shown("a[data-key]").find((element) => element.dataset.key === event.key);
  const action = link ? () => link.click() : actions[event.key];
  if (action) {
    event.preventDefault();
    action();
  }
});

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-action]");
  if (button) actions[button.dataset.action]();
  else if (event.target.matches("dialog")) event.target.close();
});

document.addEventListener("change", (event) => {
  if (event.target.matches("form select")) event.target.form.requestSubmit();
});

// Leaves empty filters out of the address, so that it is fit to pass on.
document.addEventListener("formdata", ({ formData }) => {
  [...formData].filter(([, value]) => value === "").forEach(([name]) => formData.delete(name));
});

/** Swaps in the parts that have changed, keeping the focus and what was unfolded. */
function update(fresh, served) {
  for (const part of fresh.querySelectorAll("[data-part]")) {
    const old = document.querySelector(`[data-part="${part.dataset.part}"]`);
    if (!old || served.get(part.dataset.part) === part.innerHTML) continue;
    served.set(part.dataset.part, part.innerHTML);
    const focused = old.contains(document.activeElement) && document.activeElement.href;
    const open = [...old.querySelectorAll("details")].map((details) => details.open);
    old.replaceWith(part);
    part.querySelectorAll("details").forEach((details, i) => (details.open = open[i] ?? false));
    [...part.querySelectorAll("a")].find((a) => a.href === focused)?.focus({ preventScroll: true });
  }
}

async function follow() {
  const parts = [...document.querySelectorAll("[data-part]")];
  const served = new Map(parts.map((part) => [part.dataset.part, part.innerHTML]));
  let live = "live" in document.body.dataset;
  let took = 0;
  while (live) {
    // A page that is slow to make is asked for less often.
    await new Promise((resume) => setTimeout(resume, POLL_MILLIS + 3 * took));
    if (document.hidden || !getSelection().isCollapsed) continue;
    const start = performance.now();
    const reply = await fetch(location.href).catch(() => null);
    took = performance.now() - start;
    if (!reply?.ok) continue;
    const fresh = new DOMParser().parseFromString(await reply.text(), "text/html");
    live = "live" in fresh.body.dataset;
    update(fresh, served);
  }
}

const theme = remembered((storage) => storage.getItem("parley-theme"));
if (theme) root.dataset.theme = theme;
document.addEventListener("DOMContentLoaded", follow);
