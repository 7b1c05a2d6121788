// Steps through `games`. A move is [cell, letter, word, chain], or null for a pass.
let game = 0;
let ply = 0;

const all = (selector, within = document) => within.querySelectorAll(selector);

function go(wanted) {
  const { start, moves } = games[game];
  ply = Math.min(Math.max(wanted, 0), moves.length);
  const before = Object.fromEntries([...start].map((letter, column) => ["abcde"[column] + "3", letter]));
  for (const [played] of moves.slice(0, Math.max(ply - 1, 0))) {
    if (played) before[played[0]] = played[1];
  }
  const [played, best] = moves[ply - 1] || [];
  draw(document.getElementById("played"), before, played);
  draw(document.getElementById("best"), before, best);
  for (const part of all("[data-game]")) {
    part.hidden = +part.dataset.game !== game;
    if (part.hidden) continue;
    for (const notes of all("[data-ply]", part)) notes.hidden = +notes.dataset.ply !== ply;
    for (const mark of all("[data-go]", part)) mark.classList.toggle("current", +mark.dataset.go === ply);
  }
}

document.getElementById("back").onclick = () => go(ply - 1);
document.getElementById("forward").onclick = () => go(ply + 1);
document.getElementById("choice")?.addEventListener("change", (event) => {
  game = event.target.selectedIndex;
  go(0);
});
document.addEventListener("click", (event) => {
  const mark = event.target.closest("[data-go]");
  if (mark) go(+mark.dataset.go);
});
document.addEventListener("keydown", (event) => {
  const wanted = { ArrowLeft: ply - 1, ArrowRight: ply + 1, Home: 0, End: Infinity }[event.key];
  if (wanted === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  go(wanted);
});
go(1);
