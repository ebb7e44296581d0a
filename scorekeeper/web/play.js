// Taps, on the page to play. It comes after page.js, and uses its functions.
//
// A tap must do only what the person saw:
// - a line carries the position that its taps were made on, and an id, so that it can be sent again;
// - whatever has just appeared takes no tap for a moment;
// - if someone else plays in the middle of an entry, the entry is dropped and the page says so.
"use strict";

const SETTLE_MS = 450; // longer than a double tap
const SETTLE_AFTER_OTHERS_MS = 1000; // a finger may be on its way to enter that same turn
const SLOW_MS = 600;
const RETRY_MS = 1000;
const GIVE_UP_MS = 15000;

const panel = one("#panel");
const notice = one("#notice");
const game = () => one("#board").dataset;

let tapped = {}; // for each pad, by name, the values of its keys that were tapped
let tab = recall("tab");
let acted = null; // the session and the length of its log when this phone last played
let plainCard = ""; // the boxes as the server drew them, before any preview
let busy = false;
let held = null; // a drawing that came while a request was under way
let awaited = false; // whether the drawing of this phone's own move is still to come
let settling = null;

// Guarding taps

function settle(milliseconds = SETTLE_MS) {
  document.body.classList.add("settling");
  clearTimeout(settling);
  settling = setTimeout(() => document.body.classList.remove("settling"), milliseconds);
}

function setBusy(value) {
  busy = value;
  document.body.classList.toggle("busy", busy || awaited);
}

function takesTaps() {
  return !busy && !awaited && !document.body.classList.contains("settling");
}

function say(words, kind = "refusal") {
  notice.textContent = words;
  notice.className = kind;
}

function isEntering() {
  const hasTaps = Object.values(tapped).some((values) => values.length > 0);
  return hasTaps || arePicked() || Boolean(one("#panel [data-bound]"));
}

// A new drawing of the game

receive = (drawn) => {
  if (busy) {
    held = drawn;
    return;
  }
  const isMine = awaited;
  awaited = false;
  setBusy(false);
  if (drawn.digest === one("main").dataset.digest) return;
  const before = Object.assign({}, game());
  const wasEntering = isEntering();
  const picks = all("[data-picks]").map(isPicked);
  const wasUnfolded = Boolean(one(".unfolded"));
  show(drawn);
  const hasMovedOn = game().turn !== before.turn;
  if (hasMovedOn) {
    tapped = {};
    say("");
    if (game().session !== before.session || one("#news.mine")) showTheKeys();
    if (game().session !== before.session) document.body.classList.remove("sat-down");
    if (game().session !== before.session || one("#panel [data-bound]")) closePanel();
  } else if (wasUnfolded) {
    unfold();
  }
  prepare(hasMovedOn ? null : picks);
  if (hasMovedOn && wasEntering && !isMine) openPanel(one("#overtaken").innerHTML);
  if (one("#panel .news")) one("#panel .news").textContent = latestNews();
  if (hasMovedOn || !isEntering()) settle(isMine || !hasMovedOn ? SETTLE_MS : SETTLE_AFTER_OTHERS_MS);
  if (hasMovedOn && !isMine && one("#news.mine") && navigator.vibrate) navigator.vibrate(200);
};

const showTheKeys = () => document.body.classList.remove("board-only");

function latestNews() {
  const last = all("[data-entry-number]").filter((event) => event.dataset.entryNumber === game().moves);
  return `${last.map((event) => event.textContent).join("")}\n${one("#news h2").textContent}`.trim();
}

function prepare(picks) {
  plainCard = one("#card") ? one("#card").innerHTML : "";
  all("[data-picks]").forEach((die, index) => pick(die, picks ? picks[index] : "kept" in die.dataset));
  showNews();
  refresh();
  preview();
  arrange();
}

function showNews() {
  if (!acted || acted.session !== game().session) return;
  const since = Math.min(acted.moves, Number(game().moves) - 1);
  for (const event of all("[data-entry-number]")) event.hidden = event.dataset.entryNumber <= since;
}

// What has been tapped so far

const isPicked = (die) => die.getAttribute("aria-pressed") === "true";
const pick = (die, value) => die.setAttribute("aria-pressed", Boolean(value));
const arePicked = () => all("[data-picks]").some((die) => isPicked(die) !== "kept" in die.dataset);
const valuesOf = (pad) => tapped[pad.dataset.entry] || [];
const isForDice = (pad) => Boolean(one(".faces", pad));

function refresh() {
  const tabs = all("[data-tab]").map((key) => key.dataset.tab);
  const open = tabs.includes(tab) ? tab : tabs[0];
  for (const key of all("[data-tab]")) key.setAttribute("aria-pressed", key.dataset.tab === open);
  for (const pad of all(".entry")) {
    pad.hidden = tabs.includes(pad.dataset.entry) && pad.dataset.entry !== open;
    refreshPad(pad);
  }
  // Dice that are picked must be kept before anything else is thrown.
  for (const key of all("#pad .in-turn [data-line]:not([data-needs])")) {
    key.disabled = arePicked() && !key.dataset.withPicks && !key.dataset.confirm;
  }
  for (const key of all("[data-with-picks]:not([data-line])")) key.disabled = !arePicked();
  one("main").classList.toggle("has-card", Boolean(one("#card:not([data-folded])")));
  one("main").classList.toggle("few-boxes", Boolean(one(".few")));
  one("main").classList.toggle("has-hand", Boolean(one(".in-hand")));
  const toggle = one("[data-shows-board]");
  if (toggle) toggle.setAttribute("aria-pressed", document.body.classList.contains("board-only"));
}

function refreshPad(pad) {
  const values = valuesOf(pad);
  const faceOf = (value) => all("[data-adds]", pad).find((key) => key.dataset.adds === value);
  const output = one("output", pad);
  if (isForDice(pad)) output.innerHTML = values.map((value) => faceOf(value).innerHTML).join("");
  else output.textContent = values.join("");
  const isBlocked = arePicked() && !panel.contains(pad);
  for (const key of all("[data-adds]", pad)) key.disabled = isBlocked;
  for (const key of all("[data-needs]", pad)) {
    const needs = key.dataset.needs.split(" ");
    const isWhole = needs.includes("any") ? values.length > 0 : needs.includes(`${values.length}`);
    key.disabled = isBlocked || !isWhole;
  }
}

// Once a whole hand is tapped, each box shows what it would score. Until then, none can be chosen.
async function preview() {
  const card = one("#card");
  if (!card) return;
  const faces = (tapped.faces || []).join(" ");
  if (card.classList.contains("previewed")) card.innerHTML = plainCard;
  card.className = faces ? "unfinished" : "";
  const pad = one("[data-previews] .entry");
  if (!pad || valuesOf(pad).length < Number(pad.dataset.most)) return;
  const answer = await ask(`panel/card?faces=${encodeURIComponent(faces)}`);
  if (answer && card.isConnected && faces === (tapped.faces || []).join(" ")) {
    card.innerHTML = await answer.text();
    card.className = "previewed";
  }
}

function unfold() {
  for (const section of all("[data-folded]")) delete section.dataset.folded;
  one("#pad").classList.add("unfolded");
}

// Panels

function openPanel(html) {
  panel.innerHTML = html;
  panel.hidden = false;
  tapped.panel = [];
  one(".inside", panel).focus({ preventScroll: true });
  refresh();
  settle();
}

function closePanel() {
  if (!panel.hidden) settle();
  panel.hidden = true;
  panel.innerHTML = "";
  tapped.panel = [];
}

async function load(address) {
  await whileBusy(async () => {
    const answer = await ask(`panel/${address}`);
    if (answer) openPanel(await answer.text());
  });
}

// The key that answers yes does what the first one would have.
function confirmFirst(question, data) {
  openPanel(one("#confirm").innerHTML);
  one("p", panel).textContent = question;
  Object.assign(one(".main", panel).dataset, data, { confirm: "" });
}

// Requests

// The answer, or null once the page has said why there is none. A line is tried until it is answered.
async function ask(path, body) {
  const slow = setTimeout(() => say(notice.dataset.waiting, "waiting"), SLOW_MS);
  let answer = await attempt(path, body);
  while (!answer && body && body.id) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    answer = await attempt(path, body);
  }
  clearTimeout(slow);
  if (notice.className === "waiting") say("");
  if (answer && answer.ok) return answer;
  const refusal = answer && (await answer.json().catch(() => null));
  // A refusal's later lines say what to type instead, which is of no use to someone who taps.
  const lines = refusal ? refusal.error.message.split("\n") : [one("#link").dataset.late];
  say(one("#panel input") ? lines.join("\n") : lines[0], answer ? "refusal" : "late");
  return null;
}

async function attempt(path, body) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), GIVE_UP_MS);
  const request = body ? { method: "POST", body: JSON.stringify(body) } : {};
  try {
    const answer = await fetch(home + path, Object.assign({ signal: stop.signal }, request));
    return new Response(await answer.text(), { status: answer.status });
  } catch (error) {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

async function whileBusy(work) {
  setBusy(true);
  try {
    await work();
  } finally {
    setBusy(false);
    const drawn = held;
    held = null;
    if (drawn) receive(drawn);
  }
}

// `title` heads the answer, if that is something to read.
async function send(line, title = line) {
  const id = `${Date.now()}-${Math.random()}`;
  const position = game().position; // as drawn: `receive` drops any taps that a move overtakes
  await whileBusy(async () => {
    const answer = await ask("line", { line, position, id, panel: true });
    if (!answer) return;
    const result = await answer.json();
    if (result.panel) {
      openPanel(result.panel);
      one("#panel-title").textContent = title;
      return;
    }
    acted = { session: game().session, moves: Number(game().moves) };
    if (!panel.hidden || result.position !== game().position) tapped = {};
    closePanel();
    refresh();
    awaited = result.position !== game().position;
    if (awaited) setTimeout(() => awaited && connect(), 2000);
  });
}

// Seats. The link to play leads back to the seat that this phone took with it.

async function sit(player) {
  await whileBusy(async () => {
    const answer = await ask("seat", { player });
    if (!answer) return;
    const url = (await answer.json()).url;
    remember("seat", JSON.stringify({ play: home, url }));
    location.replace(url);
  });
}

async function leaveSeat() {
  const seat = JSON.parse(recall("seat") || "{}");
  if (!(await ask("leave", {}))) return;
  remember("seat", "");
  if (seat.play) location.replace(seat.play);
  else closePanel();
}

async function findSeat() {
  const seat = JSON.parse(recall("seat") || "{}");
  if (seat.play !== home) return;
  const answer = await fetch(`${seat.url}state`).catch(() => null);
  if (answer && answer.status !== 404) location.replace(seat.url);
}

// In a contest, a seat ends when its player moves. The table's page then says where to.
ended = () => {
  const seat = JSON.parse(recall("seat") || "{}");
  if (one("[data-contest]") && seat.url === location.href) location.replace(seat.play);
};

// Taps

const filled = (line, words) => line.replace(/\{\}(?!.*\{\})/, () => words);

function lineOf(key) {
  const { line, needs, withPicks } = key.dataset;
  if (withPicks && arePicked()) {
    const picks = all("[data-picks]").filter(isPicked);
    return filled(withPicks, picks.map((die) => die.dataset.picks).join(" ") || "none");
  }
  const pad = key.closest(".entry");
  return needs ? filled(line, valuesOf(pad).join(isForDice(pad) ? " " : "")) : line;
}

function play(key) {
  const line = lineOf(key);
  const writesZero = key.dataset.needs && /total -?0+$/.test(line);
  const question = writesZero ? notice.dataset.zero : key.dataset.confirm;
  if (question) confirmFirst(question, { line, title: key.textContent });
  else send(line, key.dataset.title || key.textContent);
}

function tap(key) {
  const data = key.dataset;
  const pad = key.closest(".entry");
  if (key.closest("#card.unfinished")) return say(notice.dataset.unfinished);
  if (data.why) return say(data.why);
  if (data.line || data.withPicks) return play(key);
  if (data.opens) return load(data.opens);
  if (data.sits) return sit(data.sits);
  if ("leaves" in data) return data.confirm ? confirmFirst(data.confirm, data) : leaveSeat();
  if ("closes" in data) closePanel();
  if ("picks" in data) pick(key, !isPicked(key));
  if (data.tab) remember("tab", (tab = data.tab));
  if ("unfolds" in data) unfold();
  if ("showsBoard" in data) document.body.classList.toggle("board-only");
  if ("sitsDown" in data) document.body.classList.add("sat-down");
  if (data.tab || "unfolds" in data || "showsBoard" in data || "sitsDown" in data) settle();
  if (pad) {
    const values = valuesOf(pad);
    const isFull = values.length >= Number(pad.dataset.most);
    if ("erase" in data) tapped[pad.dataset.entry] = values.slice(0, -1);
    else if (!isFull) tapped[pad.dataset.entry] = values.concat(data.adds);
    if (pad.dataset.entry === "faces" && ("erase" in data || !isFull)) preview();
  }
  refresh();
  if (!pad && !("picks" in data)) arrange();
}

document.addEventListener("click", (event) => {
  const key = event.target.closest("button");
  if (key && key.form) return; // it submits its form
  if (!takesTaps()) return;
  say("");
  if (key) tap(key);
  else if (event.target.closest(".said")) showAllTheNews();
  else if (event.target.closest("#board td[data-player], #board tr[data-player]")) {
    const player = event.target.closest("[data-player]").dataset.player;
    load(`turns?player=${encodeURIComponent(player)}`);
  }
});

function showAllTheNews() {
  document.body.classList.toggle("all-news");
  settle();
  arrange();
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  if (!takesTaps()) return;
  say("");
  if (form.dataset.opens) load(`${form.dataset.opens}&${new URLSearchParams(new FormData(form))}`);
  else if (one("input", form).value.trim()) send(filled(form.dataset.line, one("input", form).value));
});

document.addEventListener("keydown", (event) => event.key === "Escape" && closePanel());
new MutationObserver(() => {
  if (!one("#link").textContent && notice.className === "late") say("");
}).observe(one("#link"), { childList: true });

prepare(null);
findSeat();
if (game().firstPanel) load(game().firstPanel);
