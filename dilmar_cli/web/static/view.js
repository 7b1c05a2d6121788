// Draws a game and a draft. It changes neither.
import { draw } from "./board.js";
import { streak } from "./daily.js";
import { element, find, labels, language } from "./page.js";

export const mayMove = (game) => game.side !== null && game.turn === game.side;

export function lettersOf(game) {
  const cells = game.board.split("/").flatMap((row, y) => [...row].map((letter, x) => ["abcde"[x] + (y + 1), letter]));
  return Object.fromEntries(cells.filter(([, letter]) => letter !== "."));
}

export const sharedText = (game) => [...game.share, `${labels.streak}: ${streak(game.daily)}`].join("\n");

export function tell(text, isFault = false) {
  Object.assign(find("#news"), { textContent: text, className: isFault ? "fault" : "" });
}

export function showDraft(game, draft) {
  const last = game.moves.findLast((move) => move.word);
  const { cell, letter, word, path } = draft.isEmpty ? last ?? {} : draft.shown;
  const board = find("#board");
  draw(board, draft.letters, letter ? [cell, letter, word, path] : null);
  for (const button of find("#cells").children) {
    const name = button.value;
    const tile = board.querySelector(`[data-cell=${name}]`);
    const text = board.querySelector(`[data-letter=${name}]`);
    const isHinted = game.hint?.cell === name && !text.textContent;
    const place = path?.indexOf(name) + 1;
    tile.classList.toggle("open", mayMove(game) && draft.isOpen(name) && !text.textContent);
    tile.classList.toggle("chosen", draft.cell === name && !letter);
    tile.classList.toggle("hinted", isHinted || (name !== cell && draft.options.some((move) => move.cell === name)));
    text.classList.toggle("ghost", isHinted);
    button.setAttribute("aria-label", `${name}: ${text.textContent || labels.empty}${place ? `, ${place}` : ""}`);
    if (isHinted) text.textContent = game.hint.letter?.toUpperCase() ?? "?";
  }
  find("#cells").classList.toggle("tracing", Boolean(draft.letter));
  find("#alphabet").classList.toggle("wanted", Boolean(draft.cell && !draft.letter));
  find("#word").value = draft.typed || draft.shown.word.toUpperCase();
  find("#points").textContent = draft.shown.word ? `+${draft.shown.word.length}` : "";
  find("#play").disabled = !mayMove(game) || !(draft.text || draft.typed);
  find("#clear").disabled = draft.isEmpty;
  const isPlain = draft.options.length === 1 && draft.options[0].word === draft.typed.toLowerCase();
  const options = (isPlain ? [] : draft.options).map((move, place) => {
    const button = element("button", { value: place }, move.word ? `${move.word.toUpperCase()} · ${move.cell}` : labels.passed);
    button.setAttribute("aria-pressed", place === draft.choice);
    return button;
  });
  find("#options").replaceChildren(...options);
}

export function showClock(game, secondsLeft) {
  document.querySelectorAll(".clock").forEach((clock, side) => {
    const seconds = Math.max(Math.ceil(secondsLeft), 0);
    const runs = side === game.turn && game.seconds_left !== null;
    clock.textContent = runs ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}` : "";
  });
}

export function showState(game) {
  const isOver = game.result !== null;
  const hasBot = game.bot !== "human";
  document.querySelectorAll(".player").forEach((player, side) => {
    player.querySelector(".name").textContent = game.names[side];
    player.querySelector(".score").textContent = game.scores[side];
    if (side === game.turn) player.setAttribute("aria-current", "true");
    else player.removeAttribute("aria-current");
  });
  find("#about").textContent = game.title;
  find("#invite").hidden = !(game.waiting && game.side !== null);
  if (game.invite) {
    find("#invite input").value = game.invite;
    find("#invite img").src = `/games/${game.id}/qr.svg`;
  }
  find("#making").hidden = isOver || game.side === null;
  Object.assign(find("#hint"), { hidden: !hasBot, disabled: !mayMove(game) });
  Object.assign(find("#undo"), { hidden: !hasBot, disabled: game.moves.length <= game.side });
  find("#pass").disabled = !mayMove(game);
  find("#end").hidden = !game.stuck;
  showHistory(game);
  if (isOver) showResult(game);
}

function showHistory(game) {
  const row = (className, who, word, points) => {
    const { link, meaning } = game.words[word] ?? {};
    const title = word ? element("a", { href: link, target: "_blank", rel: "noreferrer" }, word) : labels.passed;
    const name = element("span", { className: "who" }, who);
    return element("li", { className }, name, title, points ? ` +${points}` : "", element("span", { className: "faint" }, meaning ?? ""));
  };
  const rows = game.moves.map((move, place) => row(`side-${place % 2}`, game.names[place % 2], move.word, move.points));
  find("#history").replaceChildren(...rows.reverse(), row("", "", game.start, 0));
}

function showResult(game) {
  const result = find("#result");
  const isWon = game.result === ["first", "second"][game.side];
  result.querySelector("h2").textContent = isWon ? `★ ${labels.won} ★` : game.result === "draw" ? labels.draw : labels.over;
  result.classList.toggle("won", isWon);
  find("#summary").replaceChildren(...game.summary.map((line) => element("p", {}, line)));
  const isShared = game.share.length > 0 && game.side !== null;
  find("#shared").textContent = isShared ? sharedText(game) : "";
  find("#share").hidden = !isShared;
  Object.assign(find("#again"), { hidden: game.side === null && !game.rematch, textContent: game.rematch ? labels.rematch : labels.again });
  find("#analysis").href = `/games/${game.id}/analysis?lang=${language}`;
  if (result.hidden) {
    result.hidden = false;
    result.focus();
  }
}

// The last move with its meaning, and whose turn it is.
export function news(game) {
  if (game.hint) return game.hint.text;
  const last = game.moves.at(-1);
  const word = last ? last.word : game.start;
  const told = word ? `${word} — ${game.words[word].meaning.split(" / ")[0]}` : `${labels.passed} (${game.passes}/6)`;
  const move = last ? `${game.names[(game.moves.length - 1) % 2]}: ${told}` : told;
  if (game.result !== null) return move;
  if (game.side === null) return `${move}. ${labels.watching}`;
  if (game.stuck) return labels.stuck;
  return `${move}. ${mayMove(game) ? labels.yourMove : `${game.names[game.turn]}: ${labels.thinking}`}`;
}
