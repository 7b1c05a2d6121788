// This browser's daily games: for each day, the first try and whether it was finished.
import { keep, recall } from "./page.js";

const DAY_MS = 86400000;

export const dailyGames = () => recall("daily") ?? {};
export const today = () => new Date(Date.now() - new Date().getTimezoneOffset() * 60000).toISOString().slice(0, 10);

export function noteDaily(game) {
  const days = dailyGames();
  if (!game.daily || game.side === null || game.headers.practice) return;
  keep("daily", { ...days, [game.daily]: { id: game.id, isFinished: game.result !== null } });
}

export function streak(day = today()) {
  const isFinished = (back) => dailyGames()[new Date(Date.parse(day) - back * DAY_MS).toISOString().slice(0, 10)]?.isFinished;
  const first = isFinished(0) ? 0 : 1;
  let days = 0;
  while (isFinished(first + days)) days += 1;
  return days;
}
