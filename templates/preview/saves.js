// Waiting for saves, and the line that says how things stand.
import { byId, get } from "./dom.js";

export function say(text, tone = "") {
  Object.assign(byId("status"), { textContent: text, className: tone });
}

export function sayDisconnected() {
  say("Not connected: is tablepack serve running?", "error");
}

// `onSave` is also called at the start, and when the server is back.
export async function followSaves(onSave, onLoss) {
  for (let seen = ""; ; ) {
    try {
      const { saves } = await get("saves", { after: seen });
      if (saves !== seen) onSave();
      seen = saves;
    } catch {
      onLoss();
      sayDisconnected();
      seen = "";
      await new Promise((resume) => setTimeout(resume, 1000));
    }
  }
}
