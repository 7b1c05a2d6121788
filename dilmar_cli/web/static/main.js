// Chooses the view by the address.
import { showGame } from "./game.js";
import { showHome } from "./home.js";
import { find, keep, language, recall, showTrouble } from "./page.js";
import { showStandings } from "./standings.js";

function switchTo(code) {
  keep("language", code);
  location.replace(`${location.pathname}?lang=${code}`);
}

const chosen = recall("language");
find("#language").onchange = (event) => switchTo(event.target.value);
find("#show-rules").onclick = () => find("#rules").showModal();
window.addEventListener("unhandledrejection", (event) => showTrouble(event.reason.message));

const [, view, id] = location.pathname.split("/");
if (chosen && chosen !== language && !new URLSearchParams(location.search).has("lang")) switchTo(chosen);
else if (view === "games") showGame(id);
else if (view === "standings") showStandings();
else showHome();
