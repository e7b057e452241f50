// Past games, and each player's figures.
import { byId, h } from "../dom.js";
import { tag } from "../parts/pieces.js";

const sheet = (title, ...content) => h("section.sheet.paper", {}, h("h2", {}, title), content);
const label = (player) => `${player.name || `Seat ${player.seat}`}${player.simulated ? " (simulated)" : ""}`;

function table(title, headings, rows) {
  return h("div.scrolls", { tabindex: 0, role: "group", "aria-label": title }, h("table", {},
    h("thead", {}, h("tr", {}, headings.map((heading) => h("th", { scope: "col" }, heading)))),
    h("tbody", {}, rows.map(([name, ...cells]) => h("tr", {}, h("th", { scope: "row" }, name), cells.map((cell) => h("td", {}, cell)))))));
}

function totals({ players, figures }) {
  const used = figures.filter(({ game }) => figures.some((one) => one.game === game && players.some((player) => player.figures[one.name])));
  const row = (player) => [player.name, player.games, player.wins, ...used.map(({ name }) => player.figures[name])];
  return sheet("Players", table("Players", ["Player", "Games", "Wins", ...used.map((one) => one.label)], players.map(row)));
}

function game(summary, { titles, figures }) {
  const own = figures.filter((one) => one.game === summary.game), title = titles[summary.game] ?? summary.game;
  const result = { won: ["★ Won", "green"], lost: ["Lost", "red"], left: ["Left"] };
  const row = (player) => [label(player), player.result ? tag(...result[player.result]) : "–", ...own.map(({ name }) => player.figures[name])];
  const facts = [
    summary.started && new Date(summary.started).toLocaleString([], { dateStyle: "medium", timeStyle: "short" }),
    `${Math.max(1, Math.round(summary.duration_s / 60))} min`,
    summary.outcome !== "finished" && summary.outcome,
  ];
  return sheet(title, h("p.soft", {}, facts.filter(Boolean).join(" · ")),
    table(title, ["Player", "Result", ...own.map((one) => one.label)], summary.players.map(row)));
}

function sheets(past) {
  if (!past.kept) return [sheet("No history", h("p", {}, "This board was started with nowhere to keep its games."))];
  if (!past.games.length) return [sheet("No games yet", h("p", {}, "The first one will be here as soon as it starts."))];
  return [totals(past), h("div.sheets.pairs", {}, past.games.map((summary) => game(summary, past)))];
}

try {
  const response = await fetch("/api/history");
  byId("history").replaceChildren(...sheets(await response.json()));
} catch {
  byId("history").replaceChildren(sheet("The board did not answer", h("p", {}, "Reload the page to try again.")));
}
