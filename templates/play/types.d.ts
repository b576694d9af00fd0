// What src/tablepack/play_page/ hands the page, and what the page keeps. Tracks and steps go by their places.

/** Markup that Python made. It is the only text that the page ever reads as HTML. */
type Html = string;
/** An expression, as play/trees.py describes it. */
type Tree = number | boolean | [string, ...any[]];

interface Pack {
  game: { id: string; title: string; variant: object; labels: string[]; language: string; pack_code: string };
  event: { name: string; date: string; table: string };
  /** An event says how many sit at the table. Otherwise this is 0. */
  seats: number;
  marking: string;
  logo: string;
  phrases: Record<string, string>;
  icons: Record<string, Html>;
  setUp: {
    bring: Html[];
    layOut: { title: string; text: Html }[];
    players: number[] | null;
    minutes: number;
  };
  debrief: { title: Html; minutes: number; lead: Html; rows: Words[] }[];
  report: {
    scope: Html;
    roles: Html[];
    grades: { id: string; name: string; meaning: string }[];
    objectives: { text: Html; testedAt: Html }[];
  };
  versions: Version[];
  pieces: Piece[];
  /** The piece whose first face is a cover. */
  cover: number | null;
  /** Every stylesheet and every face. */
  texts: string[];
}

interface Track {
  id: string;
  title: Html;
  text: Html;
  icon: Html;
  kind: "number" | "levels" | "box";
  min: number;
  max: number;
  start: number;
  labels: Html[];
  place: "board" | "heading" | "none";
  secret: boolean;
  /** Some step enters it. */
  isEntered: boolean;
  /** By level, the fields of its records that blanks ask for. */
  fields: Record<string, Html[]>;
  /** The card that each level names, if its levels are cards that play turns over. */
  cards: Result["shows"][0] | null;
}

interface Version {
  number: number;
  tracks: Track[];
  steps: Step[];
  interruptions: (Condition & { title: Html; first: number })[];
  /** The steps that end the game, the best first, with those of one rank together. */
  endings: number[][];
}

interface Condition {
  if: Tree;
  ifText: Html;
}

interface Result {
  outcome: Html;
  effects: [track: number, how: "set" | "change", value: Tree][];
  /** With a track, `faces` has one for each level. Without any, the whole piece is shown. */
  shows: { piece: number; track: number | null; faces: (number | null)[] }[];
  go: number | null;
}

type Words = Partial<
  Record<"title" | "cue" | "time" | "from" | "to" | "when" | "do" | "say" | "then" | "text", Html> &
    Record<"nudge" | "note" | "debrief", Html> &
    Record<"ask" | "expect", Html[]>
>;

interface Step extends Result {
  id: string;
  section: Html;
  words: Words;
  if: Tree;
  entries: number[];
  valid: Tree;
  validText: Html;
  /** Only the cards that lie this way are offered. */
  face: "up" | "down" | "";
  options: Choice[];
  byFacilitator: boolean;
  /** Its cases record something that the table decided. */
  isDecision: boolean;
  voteAmong: number | null;
  votesNeeded: number;
  roll: Roll | null;
  timer: number;
  isInject: boolean;
  card?: Shown & { words?: CardWords };
  below: number;
  isEnding: boolean;
  interrupts: boolean;
}

interface Choice extends Result, Condition {
  id: string;
  letter: string;
  title: Html;
  text: Html;
  advice: "take" | "avoid" | "";
  timeout: "also" | "only" | "";
  roll: Roll | null;
}

interface Roll {
  die: number;
  if: Tree;
  terms: { title: Html; value: Tree }[];
  bands: Band[];
}
interface Band extends Result {
  min: number | null;
  max: number | null;
  totals: string;
}

interface CardWords {
  number: number;
  title: Html;
  time: Html;
  icon: Html;
  route: Html[][];
  text: Html;
  ask: Html[];
  offers: { letter: string; title: Html; text: Html; ifText: Html }[];
}

interface Piece {
  id: string;
  title: string;
  /** It is 0 if every version has this piece. */
  version: number;
  audience: string;
  who: string;
  /** The whole table may see it, once it is revealed. */
  isForTable: boolean;
  isToSend: boolean;
  kind: "deck" | "slides" | "sheet";
  size: number[];
  /** Type that overflows may shrink to this size. It is 0 if none may. */
  leastPoints: number;
  styles: number[];
  faces: { name: string; html: number; back?: number }[];
  /** The slide that shows the same exhibit. */
  slide: Shown | null;
}

interface Shown {
  piece: number;
  face: number;
}

/** One thing that the facilitator did, at a step and a time. A game is its list of these, replayed. */
interface Move {
  do: string;
  step?: string;
  at?: number;
  holds?: boolean;
  track?: string;
  value?: number;
  values?: Record<string, number>;
  seat?: number;
  choice?: string | null;
  option?: string;
  rolled?: number;
  interruption?: number;
  piece?: string;
  face?: number;
}

/** One step, played once. */
interface Turn {
  place: number;
  step: Step;
  at: number;
  phase: "judge" | "enter" | "pick" | "roll" | "done" | "stuck";
  /** The tracks as the step found them, and as it leaves them. */
  before: number[];
  after: number[];
  /** Something was decided here, so its words have been read. */
  isRead: boolean;
  /** Its entries, which are a draft until the phase has passed. */
  entered: number[];
  /** The entry that a typed digit goes to. */
  typingAt: number;
  /** By seat, the id of an option, or the place of a level. An abstention is empty. */
  votes: Map<number, string>;
  /** The choices in each earlier count, which carried nothing. */
  failedVotes: string[][];
  option?: Choice;
  /** What was before the table as it picked. */
  stage?: Shown[];
  isTimedOut?: boolean;
  /** The page picked the one case that the tracks left. */
  isWorkedOut?: boolean;
  roll?: Roll;
  rolled?: number;
  added?: number[];
  band?: Band;
}

/** Times are in milliseconds. `since` is null while it stands still. */
interface Timer {
  place: number;
  left: number;
  since: number | null;
  hasStarted: boolean;
}

interface Game {
  pack: Pack;
  version: Version;
  tracks: Track[];
  values: number[];
  turn: Turn | null;
  line: Turn[];
  /** What an interruption has put aside. */
  held: { returnsTo: number; turn: Turn; timer: Timer | null; wasRunning: boolean; stage: Shown[] } | null;
  timer: Timer | null;
  /** Since the facilitator last moved play on: the tracks then, what was revealed, any roll, any return. */
  news: { was: number[]; fresh: Shown[]; rolledAt?: Turn; backAt?: Turn };
  /** What the table has been shown, and what is before it now. */
  shown: Shown[];
  stage: Shown[];
}

/** All that is kept of a game. log.js writes it as a log, and reads it back. */
interface Sitting {
  id: string;
  /** It is 0 until it is drawn. */
  version: number;
  event: Pack["event"];
  facilitator: string;
  attendance: { role: string; name: string }[];
  ratings: string[];
  strengths: string;
  gaps: string;
  actions: { action: string; owner: string; due: string }[];
  moves: Move[];
  /** `time` says which playing of the step, from 0. */
  notes: { step: string; time: number; at: number; text: string }[];
  simulated?: true;
}

/** A face with all that is needed to draw it. */
interface Drawing {
  /** It changes when the page is loaded again, as a writer may have changed the face. */
  key: string;
  title: string;
  id: string;
  kind: Piece["kind"];
  size: number[];
  leastPoints: number;
  side: "front" | "back";
  html: Html;
  styles: string[];
}

type BoardTrack = Pick<Track, "title" | "icon" | "kind" | "labels"> & { at: number; hasMoved: boolean };

/** All that the players' window is ever sent. */
interface TableView {
  title: string;
  labels: string[];
  notice: string;
  logo: string;
  phrases: Record<"fullScreen" | "close" | "paused" | "timeUp" | "board" | "shown", string>;
  heading: { title: Html; label: Html }[];
  board: BoardTrack[];
  timer: Timer | null;
  card: (Omit<CardWords, "offers"> & { offers: (CardWords["offers"][0] & { state: string })[] }) | null;
  /** The letter that the table picked, for a decision that is shown as a piece. */
  picked: string;
  stage: Drawing[];
  /** The keys of earlier cards from the deck of the one on the stage. */
  beside: string[];
  shown: Drawing[];
}

/** Turns a designer's words into nodes, with their blanks filled. */
type Reader = (html: Html) => Node;

/** What a step asks of the facilitator now, and what the Enter key does. */
interface Controls {
  body: (Node | false)[];
  primary?: { label: string | Node; run: () => void; isDecided?: boolean };
}
