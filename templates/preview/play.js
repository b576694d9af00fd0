// The play page, opened again after each save that changes it. The page itself keeps the writer's place.
import { byId, choices, get } from "./dom.js";
import { followSaves, say, sayDisconnected } from "./saves.js";

const [faults, game] = ["faults", "game"].map(byId);
let latestRequest = 0;
let shown = "";

async function refresh() {
  const request = ++latestRequest;
  const { address, problems } = await get("play", { ...choices(), keep: "yes" });
  if (request !== latestRequest) return;
  faults.textContent = problems.map(({ text }) => text).join("\n\n");
  faults.hidden = !problems.length;
  if (address) say("Each save is played from where you are", "good");
  else say(shown ? "Playing the last story that worked" : "There is no story here that can be played", "error");
  if (address && address !== shown) game.contentWindow.location.replace((shown = address));
}

game.addEventListener("load", () => game.focus());
followSaves(
  () => refresh().catch(sayDisconnected),
  () => latestRequest++,
);
