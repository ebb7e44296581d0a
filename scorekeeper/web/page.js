// The server draws the game. This keeps it fresh, and fits it to the screen.
// It is ES2017, for the browsers of televisions.
"use strict";

const one = (selector, root = document) => root.querySelector(selector);
const all = (selector, root = document) => Array.from(root.querySelectorAll(selector));
const home = location.pathname.replace(/\/?$/, "/");
const watches = document.body.classList.contains("watch");
const LARGE_SCREEN = 700;
const SLIDE_MS = 8000;

// A browser that blocks cookies throws at any use of its storage.
function recall(key) {
  try {
    return localStorage.getItem(key);
  } catch (error) {
    return null;
  }
}

function remember(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch (error) {
    // It is then forgotten when the page closes.
  }
}

// The board

let followed = recall("me");
// What to do with a new drawing of the game. play.js puts its own here.
let receive = show;
// And what to do once the link has ended.
let ended = () => {};

function show(drawn) {
  const scrolled = one("#board").scrollTop;
  one("main").innerHTML = drawn.html;
  one("main").dataset.digest = drawn.digest;
  one("#board").scrollTop = scrolled;
  arrange();
}

function arrange() {
  const board = one("#board");
  if (watches) {
    for (const cell of all("[data-player]")) {
      cell.classList.toggle("me", cell.dataset.player === followed);
    }
  }
  showASlide();
  if (watches && innerWidth >= LARGE_SCREEN) fill(board);
  else bringIntoView(board);
  const said = one(".said");
  if (!said) return;
  said.scrollTop = said.scrollHeight;
  said.classList.toggle("cut", said.scrollTop > 0);
}

// A contest's page has slides, which a large screen shows in turn.
let turns = 0;
let nextTurn = null;

function showASlide() {
  const slides = all("[data-in-turn]");
  slides.forEach((slide, index) => slide.classList.toggle("shown", index === turns % slides.length));
  if (slides.length > 1 && !nextTurn) nextTurn = setTimeout(turnTheSlide, SLIDE_MS);
}

function turnTheSlide() {
  clearTimeout(nextTurn);
  nextTurn = null;
  turns += 1;
  if (one(".slide")) arrange();
}

// The board is measured once, at its natural size, and then scaled as a whole.
function fill(board) {
  const canvas = one(".canvas");
  canvas.style.cssText = "";
  const across = board.clientWidth / canvas.offsetWidth;
  const scale = Math.min(across, board.clientHeight / canvas.offsetHeight, 6);
  const top = (board.clientHeight - scale * canvas.offsetHeight) / 2;
  canvas.style.width = `${board.clientWidth / scale}px`;
  canvas.style.transform = `translateY(${top}px) scale(${scale})`;
}

// A table that is a little too wide for a phone gets smaller letters. A score sheet scrolls instead.
function narrow(board) {
  for (const table of all(".wide > table:not(.sheets)", board)) {
    table.style.fontSize = "";
    const share = (0.93 * board.clientWidth) / table.offsetWidth;
    if (table.offsetWidth > board.clientWidth) table.style.fontSize = `${Math.max(0.6, share)}em`;
  }
}

function bringIntoView(board) {
  one(".canvas").style.cssText = "";
  narrow(board);
  if ("follows" in board.dataset) board.scrollTop = board.scrollHeight;
  const figure = one("figure.me") || one("figure.turn");
  if (figure) board.scrollTop = figure.offsetTop;
  const column = one(".names .me") || one(".names .turn");
  if (!column) return;
  const labels = one(".names td").offsetWidth;
  const spare = board.clientWidth - labels - column.offsetWidth;
  const scroller = "follows" in board.dataset ? column.closest(".wide") : board;
  scroller.scrollLeft = column.offsetLeft - labels - Math.max(0, spare / 2);
}

function follow(event) {
  const chip = event.target.closest("nav button");
  if (!chip) return;
  followed = chip.dataset.player === followed ? "" : chip.dataset.player;
  remember("me", followed);
  arrange();
}

// The link to the computer

let source = null;
let watchdog = null;

function disconnect() {
  if (source) source.close();
  clearTimeout(watchdog);
}

// A browser has only six connections to a host, so a page that is not seen gives its own up.
function connect() {
  disconnect();
  if (document.hidden) return;
  watchdog = setTimeout(lost, 5000);
  source = new EventSource(`${home}events`);
  source.onmessage = (event) => {
    alive();
    if (event.lastEventId !== one("main").dataset.digest || !watches) {
      receive({ html: event.data, digest: event.lastEventId });
    }
  };
  source.addEventListener("beat", alive);
  source.onerror = lost;
}

function alive() {
  one("#link").textContent = "";
  clearTimeout(watchdog);
  watchdog = setTimeout(lost, 12000);
}

async function lost() {
  const notice = one("#link");
  disconnect();
  watchdog = setTimeout(connect, 1500);
  notice.textContent = notice.textContent || notice.dataset.late;
  const answer = await fetch(`${home}state`).catch(() => null);
  if (!answer || answer.status !== 404) return;
  notice.textContent = notice.dataset.gone;
  ended();
}

if (watches) document.addEventListener("click", follow);
if (watches) document.addEventListener("click", turnTheSlide);
if (watches) document.addEventListener("keydown", turnTheSlide);
document.addEventListener("visibilitychange", connect);
addEventListener("online", connect);
addEventListener("resize", arrange);
arrange();
connect();
