// A vote, counted by seat. In a room, press a candidate once for each vote. On a call, set each seat's.
import { button } from "./controls.js";
import { element, plain } from "./dom.js";
import { say } from "./pack.js";
import { act, session } from "./session.js";

/** @typedef {{id: string, key: string, name: string, label: Node[], isOpen: boolean}} Candidate */

/**
 * This vote decides nothing by itself, so it is folded away until it is wanted.
 * @type {(turn: Turn, track: Track) => HTMLElement}
 */
export function votesAmong(turn, track) {
  const names = [...track.labels.map(plain), say("Abstains")];
  const candidates = names.map((name, at) => ({
    id: at < track.labels.length ? String(at) : "",
    key: "",
    name,
    label: [element("b", {}, name)],
    isOpen: true,
  }));
  const most = Math.max(...candidates.filter(({ id }) => id).map(({ id }) => countOf(turn, id)));
  const leaders = candidates.filter(({ id }) => id && countOf(turn, id) === most).map(({ name }) => name);
  const values = { names: leaders.join(", "), number: most };
  const verdict =
    leaders.length > 1
      ? say("A tie, with %(number)s each: %(names)s", values)
      : say("In the lead, with %(number)s: %(names)s", values);
  return element(
    "details",
    { id: "count", open: turn.votes.size > 0 },
    element("summary", {}, say("Count the votes here")),
    element(
      "div",
      { class: "controls" },
      tally(turn, candidates, "short"),
      element("p", { class: "verdict" }, most > 0 && verdict),
    ),
  );
}

/** @type {(turn: Turn, candidates: Candidate[]) => Controls} */
export function votesForOptions(turn, candidates) {
  const needed = turn.step.votesNeeded;
  const [first, second] = candidates
    .filter((each) => each.isOpen)
    .toSorted((a, b) => countOf(turn, b.id) - countOf(turn, a.id));
  const most = first ? countOf(turn, first.id) : 0;
  const carries = most >= needed && (!second || countOf(turn, second.id) < most);
  const body = tally(turn, candidates, "");
  if (carries) {
    const label = say("%(option)s carries", { option: first.name });
    return { body, primary: { label, run: () => act({ do: "pick", option: first.id }), isDecided: true } };
  }
  if (turn.votes.size < seats(turn).length) return { body };
  body.push(element("p", { class: "verdict wrong" }, say("No option carries.")));
  return { body, primary: { label: say("Vote again"), run: () => act({ do: "recount" }) } };
}

/** @type {(turn: Turn, id: string) => number} */
function countOf(turn, id) {
  return [...turn.votes.values()].filter((each) => each === id).length;
}

/** @type {(turn: Turn) => string[]} */
function seats({ step }) {
  const { attendance } = session.sitting;
  return Array.from(
    { length: Math.max(attendance.length, step.votesNeeded, 1) },
    (_, at) => attendance[at]?.name || attendance[at]?.role || say("Seat %(number)s", { number: at + 1 }),
  );
}

/** @type {(turn: Turn, candidates: Candidate[], look: string) => Node[]} */
function tally(turn, candidates, look) {
  const names = seats(turn);
  const next = names.findIndex((_, seat) => !turn.votes.has(seat));
  const buttons = candidates.map(({ id, key, label, isOpen }) => {
    const count = element("b", { class: `count${countOf(turn, id) ? " some" : ""}` }, countOf(turn, id));
    const made = button(label, () => next >= 0 && act({ do: "vote", seat: next, choice: id }), {
      key,
      class: "choice",
      disabled: !isOpen,
      id: `vote-${id}`,
    });
    made.append(count);
    return made;
  });
  const open = candidates.filter((each) => each.isOpen);
  const lists = names.map((name, seat) => {
    const onchange = () => act({ do: "vote", seat, choice: open[list.selectedIndex - 1]?.id ?? null });
    const options = open.map((each) =>
      element("option", { selected: turn.votes.get(seat) === each.id }, each.name),
    );
    /** @type {HTMLSelectElement} */
    const list = element("select", { id: `seat-${seat}`, onchange }, element("option", {}, "–"), options);
    return element("label", { class: seat === next ? "next" : "" }, element("span", {}, name), list);
  });
  const needed =
    turn.step.votesNeeded > 0 && ` · ${say("Votes needed: %(number)s", { number: turn.step.votesNeeded })}`;
  return [
    element("h3", {}, say("Press once for each vote, in seat order"), needed),
    element("div", { class: `choices ${look}` }, buttons),
    element("div", { class: "seats", role: "group", "aria-label": say("Votes by seat") }, lists),
  ];
}

/**
 * Word each count that was taken at a step, the failed ones first.
 * @type {(tracks: Track[], turn: Turn) => string[]}
 */
export function counts(tracks, { step, votes, failedVotes }) {
  const names =
    step.voteAmong === null
      ? step.options.map(({ id, letter }) => [id, letter])
      : tracks[step.voteAmong].labels.map((label, at) => [String(at), plain(label)]);
  return [...failedVotes, [...votes.values()]].flatMap((cast) => {
    const tallies = names.map(([id, name]) => ({ name, number: cast.filter((each) => each === id).length }));
    const worded = tallies.filter(({ number }) => number).map(({ name, number }) => `${name} ${number}`);
    return worded.length ? `${say("Votes")}: ${worded.join(" · ")}` : [];
  });
}
