// Who played, and where. It is asked before play, and can be mended afterwards.
import { button, field, labelled } from "./controls.js";
import { element, plain } from "./dom.js";
import { pack, say } from "./pack.js";
import { changed, session } from "./session.js";

/** @type {() => HTMLElement[]} */
export function people() {
  const { sitting } = session;
  const { attendance, event } = sitting;
  const rows = attendance.map((seat, at) => {
    const name = say("Seat %(number)s", { number: at + 1 });
    const remove = () => {
      attendance.splice(at, 1);
      changed();
    };
    return element(
      "div",
      { class: "row seat" },
      field(`role-${at}`, seat, "role", {
        placeholder: say("Role in the exercise"),
        "aria-label": `${name}: ${say("Role in the exercise")}`,
      }),
      field(`name-${at}`, seat, "name", {
        placeholder: say("Name"),
        "aria-label": `${name}: ${say("Name")}`,
      }),
      button("×", remove, { "aria-label": `${name}: ${say("Remove")}`, class: "quiet" }),
    );
  });
  const add = () => {
    const role =
      pack.report.roles.map(plain).find((each) => !attendance.some((seat) => seat.role === each)) ?? "";
    attendance.push({ role, name: "" });
    changed();
  };
  return [
    ...rows,
    button(`+ ${say("Add a player")}`, add, { id: "add-player" }),
    element(
      "div",
      { class: "fields" },
      labelled(say("Event or organisation"), field("event-name", event, "name")),
      labelled(say("Date"), field("event-date", event, "date", { placeholder: dayOf(sitting) })),
      labelled(say("Facilitator"), field("facilitator", sitting, "facilitator")),
      labelled(say("Table name"), field("event-table", event, "table")),
    ),
  ];
}

/** @type {(sitting: Sitting) => string} */
export function dayOf({ event, moves }) {
  return (
    event.date ||
    new Date(moves[0]?.at ?? Date.now()).toLocaleDateString(pack.game.language, { dateStyle: "long" })
  );
}

/** @type {(milliseconds: number) => string} */
export function hourOf(milliseconds) {
  return new Date(milliseconds).toLocaleTimeString(pack.game.language, { timeStyle: "short" });
}
