// A game: taking a seat, following the server, and turning taps and keys into moves.
import { ask, Refusal } from "./api.js";
import { noteDaily } from "./daily.js";
import { Draft } from "./draft.js";
import { copy, find, go, keep, labels, moveByArrows, recall } from "./page.js";
import { lettersOf, mayMove, news, sharedText, showClock, showDraft, showState, tell } from "./view.js";

const BOT_PAUSE_MS = 600; // For the player to see their own move before the bot's.
const TYPING_PAUSE_MS = 150;

let path, seat, game, draft, deadline;
let isSending = false;

export async function showGame(id) {
  path = `/api/games/${id}`;
  seat = recall(`seat ${id}`);
  let first = await ask(path, { seat });
  if (first.waiting && first.side === null) first = await takeSeat(first);
  find("#game").hidden = false;
  follow(first);
  listen();
  setInterval(() => showClock(game, (deadline - Date.now()) / 1000), 250);
  for (;;) {
    const next = await ask(path, { seat, query: { wait: game.tag } });
    if (next.bot !== "human" && next.moves.length > game.moves.length) await pause(BOT_PAUSE_MS);
    // An answer may be overtaken by that to a move of ours, and then the next round asks again.
    if (next.tag !== game.tag && !isSending) follow(await ask(path, { seat }));
    else if (isSending) await pause(TYPING_PAUSE_MS);
  }
}

const pause = (ms) => new Promise((done) => setTimeout(done, ms));

// The seat's token is made and kept here first, so that a lost answer cannot lose the seat.
async function takeSeat(waiting) {
  let name = recall("name");
  if (!name) {
    const dialog = find("#joining");
    dialog.querySelector("h2").textContent = waiting.names.join(" – ");
    dialog.showModal();
    await new Promise((done) => (dialog.onclose = done));
    if (!dialog.returnValue) return waiting;
    keep("name", (name = dialog.querySelector("input").value.trim()));
  }
  seat = [...crypto.getRandomValues(new Uint8Array(20))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  keep(`seat ${waiting.id}`, seat);
  await ask(`${path}/seats`, { body: { name, seat } }).catch(() => {}); // If another was first, this one watches.
  return ask(path, { seat });
}

function follow(next) {
  const isSameBoard = game?.board === next.board && game.moves.length === next.moves.length;
  const typed = game && !mayMove(game) ? draft.typed : ""; // A word may be typed while the other thinks.
  game = next;
  deadline = Date.now() + game.seconds_left * 1000;
  if (!isSameBoard || game.result) draft = new Draft(lettersOf(game));
  if (game.side !== null) keep("unfinished", game.result ? null : game.id);
  noteDaily(game);
  showState(game);
  showDraft(game, draft);
  tell(news(game));
  if (typed && mayMove(game)) type(typed);
}

async function send(action, body = {}) {
  if (isSending) return;
  isSending = true;
  try {
    follow(await ask(`${path}/${action}`, { seat, body }));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    tell(error.message, true);
  } finally {
    isSending = false;
  }
}

const play = (move) => send("moves", { move, number: game.moves.length + 1 });

function edit(change) {
  if (!mayMove(game)) return;
  const fault = change();
  showDraft(game, draft);
  const step = draft.options.length > 1 ? labels.several : draft.letter ? labels.trace : draft.cell && labels.pickLetter;
  tell(fault ? labels[fault] : step || news(game), Boolean(fault));
}

// Asks what the typed text may be. Returns the refusal, if it is no move.
async function read() {
  const [asked, { typed, cell, letter }] = [draft, draft];
  const text = letter && !typed.includes("=") ? `${cell}=${letter} ${typed}` : typed;
  try {
    const { moves } = await ask(`${path}/readings`, { seat, body: { text } });
    const here = moves.filter((move) => move.cell === cell);
    if (draft === asked && draft.typed === typed) edit(() => void (draft.options = here.length ? here : moves));
  } catch (error) {
    return error;
  }
}

function type(text) {
  draft.type(text);
  showDraft(game, draft);
  setTimeout(() => draft.typed === text && text.length > 1 && mayMove(game) && !draft.options.length && read(), TYPING_PAUSE_MS);
}

// A move is played only once it has been shown on the board, or if it is just what was typed.
async function confirm() {
  if (!mayMove(game)) return;
  if (draft.text) return play(draft.text);
  const refusal = draft.typed ? await read() : null;
  if (refusal) tell(refusal.message, true);
  else if (draft.options.length === 1 && draft.shown.word === draft.typed.trim().toLowerCase()) await play(draft.text);
}

function pick(letter) {
  if (draft.cell) edit(() => void Object.assign(draft, { letter, options: [] }));
  else type(draft.typed + letter);
}

function listenToTheBoard() {
  const cells = find("#cells");
  moveByArrows(cells, 5);
  // A pointer acts as it goes down, so that the same touch can slide on. A key or a screen reader only clicks.
  let downAt = 0;
  cells.onpointerdown = (event) => {
    if (!event.target.value || event.button) return;
    downAt = Date.now();
    if (event.pointerType === "mouse" || draft.letter) edit(() => draft.tap(event.target.value));
    else downAt = 0; // The finger may be scrolling the page.
  };
  cells.onclick = (event) => {
    const wasHandled = downAt && event.detail;
    downAt = 0;
    if (wasHandled || !event.target.value) return;
    edit(() => draft.tap(event.target.value));
    if (!event.detail && draft.cell && !draft.letter) find("#alphabet [tabindex='0']").focus();
  };
  cells.onpointermove = (event) => {
    const under = event.buttons && downAt ? document.elementFromPoint(event.clientX, event.clientY) : null;
    if (under?.parentElement !== cells) return;
    const { x, y, width } = under.getBoundingClientRect();
    const isWellInside = Math.hypot(event.clientX - x - width / 2, event.clientY - y - width / 2) < width * 0.45;
    if (isWellInside) edit(() => draft.slide(under.value));
  };
}

function listenToTheKeys() {
  const word = find("#word");
  word.oninput = () => type(word.value);
  word.onfocus = () => draft.chain.length && word.select();
  document.onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || find("dialog[open]") || find("#making").hidden) return;
    const key = event.key.toLowerCase();
    const step = { arrowdown: 1, arrowup: -1 }[key];
    if (key === "escape") edit(() => void (draft = new Draft(draft.letters)));
    else if (event.target === word && step) edit(() => void (draft.choice = (draft.choice + step + draft.options.length) % draft.options.length || 0));
    else if (event.target.matches("input, select")) return;
    else if (key === "backspace") edit(() => draft.back());
    else if (key === "enter" && draft.text && (event.target === document.body || event.target.closest("#cells"))) confirm();
    else if (draft.cell && !draft.letter && find(`#alphabet [value="${CSS.escape(key)}"]`)) pick(key);
    else if (key.length === 1 && key !== " ") return word.focus();
    else return;
    event.preventDefault();
  };
}

function listen() {
  listenToTheBoard();
  listenToTheKeys();
  moveByArrows(find("#alphabet"), 11);
  find("#alphabet").onclick = (event) => {
    if (event.target.value) pick(event.target.value);
    if (!event.detail && draft.letter) find(`#cells [value=${draft.cell}]`).focus();
  };
  find("#options").onclick = (event) => event.target.value && edit(() => void (draft.choice = +event.target.value));
  find("#draft").onsubmit = (event) => {
    event.preventDefault();
    confirm();
  };
  find("#clear").onclick = () => {
    draft = new Draft(draft.letters);
    showDraft(game, draft);
    tell(news(game));
  };
  find("#pass").onclick = () => play("pass");
  find("#end").onclick = () => send("end");
  find("#undo").onclick = () => send("undo", { number: game.moves.length });
  find("#hint").onclick = () => {
    draft = new Draft(draft.letters);
    send("hint");
  };
  const resigning = find("#resigning");
  find("#resign").onclick = () => Object.assign(resigning, { returnValue: "" }).showModal();
  resigning.onclose = () => resigning.returnValue && send("resign");
  find("#invite button").onclick = (event) => copy(find("#invite input").value, event.target);
  find("#share").onclick = (event) => copy(sharedText(game), event.target);
  find("#analysis").onclick = (event) => (event.target.textContent = labels.thinking);
  find("#again").onclick = async () => {
    const id = game.rematch ?? (await ask(`${path}/rematch`, { seat, body: {} })).id;
    if (game.side !== null) keep(`seat ${id}`, seat);
    go(`/games/${id}`);
  };
}
