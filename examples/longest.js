// A bot in JavaScript. It plays one of its longest words:
//     dilmar simulate "cmd:node examples/longest.js" greedy
const lines = require("node:readline").createInterface({ input: process.stdin });

lines.on("line", (line) => {
  const { moves, seed } = JSON.parse(line);
  const length = (move) => move.split(" ")[1].length;
  const longest = moves.filter((move) => length(move) === length(moves[0]));
  console.log(longest.length ? longest[seed % longest.length] : "pass");
});
