// Draws on the board of parts.html, for the reports and the server's page alike.
// A move is [cell, letter, word, chain], or null.
const centre = (cell) => `${"abcde".indexOf(cell[0]) * 60 + 30},${cell[1] * 60 - 30}`;

export function draw(figure, before, move) {
  const [added, letter, , chain] = move || ["", "", "", []];
  const letters = { ...before, [added]: letter };
  for (const tile of figure.querySelectorAll("[data-cell]")) {
    const cell = tile.dataset.cell;
    tile.classList.toggle("filled", cell in letters);
    tile.classList.toggle("traced", chain.includes(cell));
    tile.classList.toggle("last", cell === added);
    figure.querySelector(`[data-letter=${cell}]`).textContent = (letters[cell] || "").toUpperCase();
    figure.querySelector(`[data-place=${cell}]`).textContent = chain.indexOf(cell) + 1 || "";
  }
  figure.querySelector(".chain").setAttribute("points", chain.map(centre).join(" "));
}
