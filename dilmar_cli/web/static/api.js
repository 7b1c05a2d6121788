// Talking to the server. A request that gets no answer is sent again, so each must be safe to repeat.
import { labels, language, showTrouble } from "./page.js";

const RETRY_MS = 1500;
const GIVE_UP_MS = 35000; // A phone that slept may hold a connection that is dead.

export class Refusal extends Error {
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

export async function ask(path, { body, seat, query = {} } = {}) {
  const address = `${path}?${new URLSearchParams({ ...query, lang: language })}`;
  const headers = { "Content-Type": "application/json", ...(seat && { Authorization: `Bearer ${seat}` }) };
  for (let hasFailed = false; ; hasFailed = true) {
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(), GIVE_UP_MS);
    const wake = () => body || document.hidden || stop.abort();
    document.addEventListener("visibilitychange", wake);
    try {
      const answer = await fetch(hasFailed ? address.replace(/wait=\w+/, "") : address, {
        method: body ? "POST" : "GET",
        headers,
        body: JSON.stringify(body),
        signal: stop.signal,
      });
      const value = await answer.json();
      if (hasFailed) showTrouble("");
      if (answer.ok) return value;
      if (answer.status < 500 && answer.status !== 429) throw new Refusal(value);
      showTrouble(value.message);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      if (stop.signal.aborted) continue;
      showTrouble(labels.offline);
    } finally {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", wake);
    }
    await new Promise((done) => setTimeout(done, RETRY_MS));
  }
}
