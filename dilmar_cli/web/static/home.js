// Starting a game.
import { ask } from "./api.js";
import { dailyGames, streak, today } from "./daily.js";
import { find, go, keep, labels, language, recall } from "./page.js";

export function showHome() {
  const name = find("#name");
  const level = find("#bot select");
  name.value = recall("name") ?? "";
  level.value = recall("level") ?? level.value;
  if (recall("unfinished")) Object.assign(find("#go-on"), { hidden: false, href: `/games/${recall("unfinished")}?lang=${language}` });
  if (streak()) find("#streak").textContent = `${labels.streak}: ${streak()}`;

  async function start(settings) {
    keep("name", name.value.trim());
    const { id, seat } = await ask("/api/games", { body: { name: name.value, ...settings } });
    keep(`seat ${id}`, seat);
    go(`/games/${id}`);
  }

  const starts = {
    bot: (form) => {
      keep("level", level.value);
      return start({ bot: level.value, second: form.second.checked });
    },
    friend: (form) => start({ bot: "human", clock: +form.clock.value || null }),
    daily: () => {
      const first = dailyGames()[today()];
      return first && !first.isFinished ? go(`/games/${first.id}`) : start({ daily: true, practice: Boolean(first) });
    },
  };
  for (const [id, begin] of Object.entries(starts)) {
    find(`#${id}`).onsubmit = (event) => {
      event.preventDefault();
      begin(event.target);
    };
  }
  find("#home").hidden = false;
}
