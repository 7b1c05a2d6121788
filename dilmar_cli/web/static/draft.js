// A move as it is being made, by taps or by typing. It knows no element, and the server judges the result.
export const touches = (one, other) =>
  Math.abs(one.charCodeAt(0) - other.charCodeAt(0)) + Math.abs(one[1] - other[1]) === 1;

export class Draft {
  cell = "";
  letter = "";
  chain = [];
  typed = "";
  options = []; // The moves that the typed text may be.
  choice = 0;

  constructor(letters) {
    this.letters = letters;
  }

  get isEmpty() {
    return !(this.cell || this.typed);
  }

  isOpen(cell) {
    return !(cell in this.letters) && Object.keys(this.letters).some((other) => touches(cell, other));
  }

  // As the server gives a move. The parts that are not known yet are empty.
  get shown() {
    const word = this.chain.map((cell) => this.letters[cell] ?? this.letter).join("");
    return this.options[this.choice] ?? { cell: this.cell, letter: this.letter, word, path: this.chain };
  }

  // The move to send, or nothing if none is ready.
  get text() {
    const { cell, letter, word, path } = this.shown;
    if (word === null) return "pass";
    return path.length > 1 ? `${cell}=${letter} ${word} ${path.join("-")}` : "";
  }

  // Returns the name of a label, if the tap can do nothing.
  tap(cell) {
    const option = this.options.findIndex((move) => move.cell === cell);
    if (option >= 0) {
      this.choice = option;
    } else if (!(cell in this.letters) && !(cell === this.cell && this.letter)) {
      if (!this.isOpen(cell)) return "notAdjacent";
      Object.assign(this, { cell, letter: "", chain: [], typed: "", options: [] });
    } else if (!this.letter) {
      return this.cell ? "pickLetter" : "notAdjacent";
    } else if (this.chain.includes(cell)) {
      // The last cell steps back, and an earlier one goes back to itself.
      this.chain = this.chain.slice(0, this.chain.indexOf(cell) + (cell !== this.chain.at(-1)));
    } else if (this.chain.length && !touches(cell, this.chain.at(-1))) {
      return "noStep";
    } else {
      Object.assign(this, { chain: [...this.chain, cell], typed: "", options: [] });
    }
    return "";
  }

  // A finger that slides goes on to a next cell, or back along the chain.
  slide(cell) {
    if (!this.letter || !this.chain.length) return;
    if (cell === this.chain.at(-2)) this.chain.pop();
    else if (!this.chain.includes(cell) && (cell in this.letters || cell === this.cell)) this.tap(cell);
  }

  type(text) {
    Object.assign(this, { typed: text, chain: [], options: [], choice: 0 });
  }

  back() {
    if (this.chain.length) this.chain.pop();
    else if (this.letter) this.letter = "";
    else this.cell = "";
  }
}
