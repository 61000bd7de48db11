// Keys, the theme switch, live updates and the report's filters. Every page also works without this file.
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
  const focused = items.indexOf(document.activeElement);
  const at = focused < 0 ? items.indexOf(document.querySelector(":target [data-item]")) : focused;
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

// A closed menu changes at every arrow or letter, so a choice made that way waits for Enter.
let stepping = false;

function keyInMenu({ key, target }) {
  if (key === "Enter" && isPending(target)) target.form.requestSubmit();
  stepping = key !== "Enter" && (key !== " " || stepping);
}

function isPending(menu) {
  return menu.value !== (menu.querySelector("[selected]")?.value ?? "");
}

function closeMenus(except) {
  for (const menu of document.querySelectorAll(".menu")) menu.open &&= menu.contains(except);
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target.matches("input, select")) {
    if (event.key === "Escape") event.target.blur();
    else if (event.target.matches("form select")) keyInMenu(event);
    return;
  }
  if (event.key === "Escape") closeMenus(null);
  const link = shown("a[data-key]").find((element) => element.dataset.key === event.key);
  const action = link ? () => link.click() : actions[event.key];
  if (action) {
    event.preventDefault();
    action();
  }
});

document.addEventListener("click", (event) => {
  closeMenus(event.target);
  const button = event.target.closest("[data-action]");
  if (button) actions[button.dataset.action]();
  else if (event.target.matches("dialog")) event.target.close();
});

document.addEventListener("change", (event) => {
  if (event.target.matches("form select") && !stepping) event.target.form.requestSubmit();
});

for (const type of ["pointerdown", "focusin"]) {
  document.addEventListener(type, () => (stepping = false));
}

// Back restores a page as it was left, with the choice that led away from it.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  for (const form of document.forms) form.reset();
  closeMenus(null);
});

// Leaves empty filters out of the address, so that it is fit to pass on.
document.addEventListener("formdata", ({ formData }) => {
  [...formData].filter(([, value]) => value === "").forEach(([name]) => formData.delete(name));
});

const folded = (text) => text.toLowerCase().replace(/\s+/g, " ");
const searched = new Map();

function textOf(sheet) {
  if (!searched.has(sheet)) {
    const parts = [...sheet.querySelectorAll("h1, .card > :not(header)")];
    searched.set(sheet, folded(parts.map((part) => part.textContent).join(" ")));
  }
  return searched.get(sheet);
}

/** Filters the report's list, and has Previous and Next keep to what is left. */
function sift(sieve) {
  const phrase = folded(sieve.querySelector("input").value).trim();
  const menus = [...sieve.querySelectorAll("select")].filter((menu) => menu.value);
  const rows = document.querySelectorAll(".cover tr[data-verdict]");
  const kept = [];
  for (const row of rows) {
    const sheet = document.querySelector(row.querySelector("a").hash);
    row.hidden =
      menus.some((menu) => row.dataset[menu.name] !== menu.value) ||
      (phrase !== "" && !textOf(sheet).includes(phrase));
    if (!row.hidden) kept.push(sheet);
  }
  kept.forEach((sheet, at) => {
    for (const link of sheet.querySelectorAll("a[rel]")) {
      const neighbour = kept[link.rel === "next" ? at + 1 : at - 1];
      if (neighbour) link.href = `#${neighbour.id}`;
      else link.removeAttribute("href");
    }
  });
  sieve.querySelector("output").value = `${kept.length} of ${rows.length}`;
}

document.addEventListener("input", ({ target }) => {
  if (target.closest(".sieve")) sift(target.closest(".sieve"));
});

/**
 * Swaps in the parts that have changed, keeping the focus and what was unfolded. Returns false if
 * one had to wait for a menu that is in use.
 */
function update(fresh, served) {
  let whole = true;
  for (const part of fresh.querySelectorAll("[data-part]")) {
    const old = document.querySelector(`[data-part="${part.dataset.part}"]`);
    if (!old || served.get(part.dataset.part) === part.innerHTML) continue;
    if ([...old.querySelectorAll("select")].some((menu) => menu.matches(":focus") || isPending(menu))) {
      whole = false;
      continue;
    }
    served.set(part.dataset.part, part.innerHTML);
    const focused = old.contains(document.activeElement) && document.activeElement.href;
    const open = [...old.querySelectorAll("details")].map((details) => details.open);
    old.replaceWith(part);
    part.querySelectorAll("details").forEach((details, i) => (details.open = open[i] ?? false));
    [...part.querySelectorAll("a")].find((a) => a.href === focused)?.focus({ preventScroll: true });
  }
  return whole;
}

async function read(address) {
  const reply = await fetch(address);
  if (!reply.ok) throw new RangeError(reply.status);
  return reply.text();
}

/** Asks whether any run has changed, and only then for the page. A finished run may be resumed. */
async function follow() {
  if (!("served" in document.body.dataset)) return;
  const parts = [...document.querySelectorAll("[data-part]")];
  const served = new Map(parts.map((part) => [part.dataset.part, part.innerHTML]));
  const notice = document.querySelector(".lost");
  let seen = null;
  let took = 0;
  while (true) {
    // A page that is slow to make is asked for less often.
    await new Promise((resume) => setTimeout(resume, POLL_MILLIS + 3 * took));
    if (document.hidden || !getSelection().isCollapsed) continue;
    const start = performance.now();
    try {
      const stamp = await read("/stamp");
      if (parts.length > 0 && stamp !== seen) {
        const fresh = new DOMParser().parseFromString(await read(location.href), "text/html");
        seen = update(fresh, served) && !("live" in fresh.body.dataset) ? stamp : null;
      }
      notice.hidden = true;
    } catch (failure) {
      notice.textContent =
        failure instanceof RangeError
          ? "This page can no longer be updated. Reload it to see why."
          : "The viewer is not answering, so this page may be out of date. Start parley view again.";
      notice.hidden = false;
    }
    // The time includes any that the page spent frozen in the browser's history.
    took = Math.min(performance.now() - start, 10 * POLL_MILLIS);
  }
}

const theme = remembered((storage) => storage.getItem("parley-theme"));
if (theme) root.dataset.theme = theme;
document.addEventListener("DOMContentLoaded", follow);
