// The live standings.
import { ask } from "./api.js";
import { element, find, labels, language } from "./page.js";

const REFRESH_MS = 3000;

function table({ title, rows, align }) {
  const cell = (tag) => (text, place) => element(tag, { className: align[place] === ">" ? "number" : "" }, String(text));
  const lines = rows.map((row, place) => element("tr", {}, ...row.map(cell(place ? "td" : "th"))));
  return [element("h2", {}, title), element("div", { className: "scroll" }, element("table", {}, ...lines))];
}

export async function showStandings() {
  find("#standings").hidden = false;
  for (let shown = ""; ; await new Promise((done) => setTimeout(done, REFRESH_MS))) {
    const standings = await ask("/api/standings");
    if (shown === (shown = JSON.stringify(standings))) continue;
    const note = element("p", { className: "faint" }, standings.tables.length ? standings.note : labels.noStandings);
    find("#tables").replaceChildren(...standings.tables.flatMap(table), note);
    const links = standings.in_play.map(({ id, score }) => element("a", { href: `/games/${id}?lang=${language}` }, score));
    find("#in-play").replaceChildren(...(links.length ? [element("h2", {}, labels.inPlay), ...links] : []));
  }
}
