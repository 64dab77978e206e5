// Written by `python -m tools.boundary` from py/lostgames/_worker, where it is explained.

export interface Actions {
  "game.actions.enter": Typed;
  "game.actions.load": About;
  "game.actions.new": NewGame;
  "game.actions.play": Move;
  "game.actions.redo": Nothing;
  "game.actions.rematch": Rematch;
  "game.actions.resume": Nothing;
  "game.actions.show": DisplayChange;
  "game.actions.step": Stepping;
  "game.actions.undo": Undoing;
  "kept.mail.begin": Seating;
  "kept.mail.explore": Nothing;
  "kept.mail.send": Sending;
  "kept.mail.sent": Nothing;
  "kept.mail.settle": Settling;
  "kept.mail.stand_in": StandIn;
  "study.exhibits.show": Named;
  "study.notes.delete": Nothing;
  "study.notes.draw": Drawing;
  "study.notes.keep_review": Findings;
  "study.notes.promote": Nothing;
  "study.notes.write": Writing;
}

export interface Calls {
  "edit.board.choose": { request: VersionChoice; reply: BoardDraft };
  "edit.board.clear": { request: About; reply: BoardDraft };
  "edit.board.load": { request: About; reply: BoardDraft };
  "edit.board.reset": { request: About; reply: BoardDraft };
  "edit.board.resize": { request: Size; reply: BoardDraft };
  "edit.board.stroke": { request: Stroke; reply: BoardDraft };
  "edit.position.choose": { request: Values; reply: PositionDraft };
  "edit.position.clear": { request: About; reply: PositionDraft };
  "edit.position.erase": { request: AtPlace; reply: PositionDraft };
  "edit.position.load": { request: About; reply: PositionDraft };
  "edit.position.put": { request: Putting; reply: PositionDraft };
  "edit.position.reset": { request: About; reply: PositionDraft };
  "game.actions.seats": { request: Proposal; reply: Seats };
  "game.previews.foresee": { request: About; reply: Previews };
  "game.refusals.why": { request: Picks; reply: Reason };
  "game.sheets.fill": { request: Filling; reply: Form };
  "game.typed.turn": { request: TypedAt; reply: TypedTurn };
  "jobs.cancel": { request: Job; reply: null };
  "kept.transfer.merge": { request: Transfer; reply: Transferred };
  "kept.transfer.records": { request: Rows; reply: Archive };
  "publish.diagrams.annotate": { request: Marking; reply: Annotations };
  "publish.diagrams.snippets": { request: Embedding; reply: Snippets };
  "publish.links.share": { request: Sharing; reply: Links };
  "publish.pictures.picture": { request: Posting; reply: Picture };
  "publish.printing.printout": { request: About; reply: Printout };
  "publish.records.read": { request: Source; reply: Read };
  "publish.records.write": { request: About; reply: Records };
  "study.advice.point": { request: Moves; reply: Pointers };
  "study.exhibits.names": { request: Words; reply: Found };
  "study.lessons.attempt": { request: LessonMoves; reply: Judged };
  "study.lessons.begin": { request: LessonStep; reply: Frame };
  "study.lessons.contents": { request: LessonLink; reply: Contents };
  "study.lessons.show_me": { request: LessonMoves; reply: Shown };
  "study.puzzles.collection": { request: Listing; reply: Collection };
  "study.today.links": { request: Day; reply: Today };
}

export interface Tasks {
  "edit.position.puzzle": { request: About; reply: About; news: null };
  "study.advice.analyse": { request: About; reply: Analysis; news: Analysis | null };
  "study.advice.hint": { request: About; reply: Hint; news: null };
  "study.advice.review": { request: About; reply: Review; news: Completion | null };
  "study.advice.skip": { request: About; reply: Thought; news: null };
  "study.advice.think": { request: About; reply: Thought; news: null };
  "study.exhibits.prepare": { request: Exhibit; reply: Exhibited; news: null };
  "study.puzzles.attempt": { request: PuzzleMove; reply: Answered; news: null };
  "study.puzzles.begin": { request: Solving; reply: Puzzle | NoPuzzle; news: null };
  "study.puzzles.hint": { request: PuzzleHint; reply: Hint; news: null };
}

export type Point = [x: number, y: number];
export type Shape = Box | Path | Text;

export interface Abilities {
  rules: boolean;
  lesson: boolean;
  puzzles: boolean;
  editor: boolean;
  drawing: boolean;
  flip: boolean;
  sheets: boolean;
  open: boolean;
  records: string[];
}

export interface About {
  link: string;
}

export interface Analysis {
  summary: string;
  line: string;
  verdicts: Badge[];
}

export interface Annotations {
  shapes: Shape[];
  alt: string;
}

export interface Answer {
  write: Row[];
  remove: string[];
  frame: Frame;
  tab: Tab;
  cause: "open" | "move" | "undo" | "show" | "note" | "new";
  push: boolean;
  subject: Subject | null;
  letter: Letter | null;
  offers: Offer[];
  progress: Progress;
}

export interface Answered {
  verdict: "right" | "wrong" | "solved";
  frames: Frame[];
  played: string[];
}

export interface Archive {
  texts: string[];
}

export interface AtPlace {
  link: string;
  place: string;
}

export interface Badge {
  move: string;
  kind: "win" | "loss" | "draw" | "estimate";
  text: string;
  words: string;
}

export interface BoardDraft {
  card: Card;
  play: string;
  link: string;
  scene: Scene;
  news: string;
  warning: string;
  tools: Tool[];
  summary: string;
  held: string | null;
  size: [number, number];
  largest: number;
  versions: Version[];
  version: number;
}

export interface Bookmark {
  at: number;
  line: string[];
}

export interface Box {
  fill?: string;
  stroke?: string;
  line?: number;
  kind: "box";
  x: number;
  y: number;
  w: number;
  h: number;
  rx: number;
  ry: number;
}

export interface Card {
  slug: string;
  title: string;
  goal: string;
  note: string;
  wordy: boolean;
  options: Option[];
  can: Abilities;
  levels: string[];
}

export interface Catalogue {
  levels: string[];
  games: Listed[];
  openingKeys: string;
  positionKeys: string;
  unsealedKeys: string;
}

export interface Challenge {
  label: string;
  text: string;
}

export interface Choice {
  value: string;
  label: string;
  help: string;
}

export interface Collection {
  card: Card;
  play: string;
  reading: string;
  puzzles: PuzzleEntry[];
  others: PuzzleSet[];
}

export interface Commentary {
  opening: string;
  entries: Entry[];
  sequels: Entry[][];
  note: NoteParts;
  drawings: string;
  previous: Bookmark | null;
  next: Bookmark | null;
  branches: Entry[];
  fork: Bookmark | null;
  line: string[];
  noted: boolean;
  lost: string;
}

export interface Completion {
  progress: number;
}

export interface Contents {
  card: Card;
  play: string;
  link: string;
  titles: string[];
  step: number;
  warning: string;
}

export interface Context {
  mode: "page" | "play" | "replay" | "diagram";
  tab: Tab | null;
  kept: Row[];
  now: number;
  annotating: boolean;
  levels: Record<string, number>;
}

export interface Day {
  date: string;
}

export interface Display {
  at: number | null;
  computer: number[];
  level: number | null;
  flip: boolean;
  names: string[];
}

export interface DisplayChange {
  at?: number | null;
  line?: string[];
  computer?: number[];
  level?: number;
  flip?: boolean;
  names?: string[];
}

export interface Draft {
  card: Card;
  play: string;
  link: string;
  scene: Scene;
  news: string;
  warning: string;
  tools: Tool[];
}

export interface Drawing {
  kind: "rings" | "arrows" | "letters";
  places: string[];
}

export interface Embedding {
  link: string;
  at: number | null;
  caption?: string;
  marks?: string;
  arrows?: string;
  site: string;
  mode: string;
  computer: boolean;
  turns?: string;
  inline?: boolean;
}

export interface Entry {
  seat: number;
  number: string;
  text: string;
  mark: string;
  comment: string;
  drawn: boolean;
  bookmark: Bookmark;
  current: boolean;
  sideLines: Entry[][];
}

export interface Exhibit {
  link: string;
  at: string;
  record: string;
  mode: string;
  turns: string;
}

export interface Exhibited {
  link: string;
  warning: string;
}

export interface Exits {
  person: string;
  computer: string;
}

export interface Field {
  label: string;
  value: string;
  choices: Choice[];
}

export interface Filling {
  link: string;
  typed: Record<string, string>;
}

export interface Findings {
  turns: ReviewedTurn[];
}

export interface Forced {
  move: string;
  text: string;
  event: string;
}

export interface Form {
  title: string;
  guide: string;
  headings: string[];
  entries: FormEntry[];
  total: string;
  caution: string;
  moves: string;
}

export interface FormEntry {
  label: string;
  about: string;
  fields: FormField[];
  note: string;
}

export interface FormField {
  name: string;
  label: string;
  value: string;
  least: number;
  most: number;
  used: boolean;
  problem: string;
}

export interface Found {
  found: boolean;
}

export interface Frame {
  moves: string[];
  held: string[];
  words: Word[];
  sheets: Sheets | null;
  card: Card;
  link: string;
  picture: string;
  display: Display;
  scene: Scene;
  turn: number | null;
  computerToMove: boolean;
  forced: Forced | null;
  solo: boolean;
  event: string;
  taken: string[];
  status: Status;
  seats: Seat[];
  at: number;
  turns: Turn[];
  declarations: string[];
  undoTo: number | null;
  unaided: boolean;
  commentary: Commentary | null;
}

export interface Hint {
  shapes: Shape[];
  text: string;
  typed?: Record<string, string>;
}

export interface Introduction {
  card: Card;
  play: string;
}

export interface Job {
  job: number;
}

export interface Judged {
  verdict: "right" | "wrong" | "unfinished";
  frames: Frame[];
}

export interface Layers {
  shapes: Record<string, Shape[]>[];
  words: Record<string, string>[];
  carried: number;
}

export interface Ledger {
  title: string;
  headings: string[];
  rows: LedgerRow[];
}

export interface LedgerCell {
  text: string;
  note: string;
  failed: boolean;
}

export interface LedgerRow {
  label: string;
  cells: LedgerCell[];
}

export interface LessonLink {
  link: string;
  step: string;
}

export interface LessonMoves {
  link: string;
  step: number;
  moves: string[];
}

export interface LessonStep {
  link: string;
  step: number;
}

export interface Letter {
  link: string;
  subject: string;
  status: string;
  message: string;
  mailto: string | null;
  position: string;
  mayOffer: boolean;
  offered: boolean;
}

export interface Links {
  challenge: Challenge | null;
  all: string;
  here: string;
  bare: string;
  position: string;
}

export interface Listed {
  names: string[];
  title: string;
  options: Record<string, string[]>;
  migrated: string[];
  positionKeys: string[];
}

export interface Listing {
  link: string;
  solved?: string[];
}

export interface Mail {
  seat: number;
  looking: boolean;
  question: "seat" | "name" | "line" | null;
  alarm: string;
  standingIn: boolean;
  standing: "yours" | "unsent" | "waiting" | "running" | "over";
  invitation: boolean;
}

export interface Marking {
  link: string;
  marks: string;
  arrows: string;
}

export interface Motion {
  sprite: string;
  route: Point[];
  standing: Record<string, string>;
  after: Record<string, string>;
}

export interface Move {
  move: string;
}

export interface Moves {
  link: string;
  moves: string[];
}

export interface Named {
  at: string;
}

export interface NewGame {
  at?: number | null;
  line?: string[];
  computer?: number[];
  level?: number;
  flip?: boolean;
  names?: string[];
  options: Record<string, string>;
}

export interface NoPuzzle {
  card: Card;
  play: string;
  frame: Frame;
  problem: string;
}

export interface NoteParts {
  comment?: string;
  mark?: string;
  rings?: string;
  arrows?: string;
  letters?: string;
}

export type Nothing = Record<never, never>;

export interface Offer {
  label: string;
  does: "play" | "undo" | "review" | "share";
  level?: number;
}

export interface Option {
  name: string;
  label: string;
  value: string;
  choices: Choice[];
}

export interface Path {
  fill?: string;
  stroke?: string;
  line?: number;
  kind: "path";
  points: Point[];
}

export interface Picks {
  link: string;
  picks: string[];
}

export interface Picture {
  svg: string;
  alt: string;
  name: string;
  markdown: string;
  bbcode: string;
}

export interface PictureFile {
  card: Card;
  empty: [Scene, Scene];
  frame: Frame | null;
  parts: SentParts | null;
}

export interface Pointers {
  shapes: Shape[];
}

export interface PositionDraft {
  card: Card;
  play: string;
  link: string;
  scene: Scene;
  news: string;
  warning: string;
  tools: Tool[];
  problem: string;
  exits: Exits | null;
  board: string | null;
  fields: Field[];
}

export interface Posting {
  link: string;
  at: number | null;
  caption?: string;
  marks?: string;
  arrows?: string;
  site: string;
}

export interface Preview {
  taken: string[];
  words: string;
}

export interface Previews {
  moves: Record<string, Preview>;
}

export interface Printed {
  svg: string;
  mm: number;
}

export interface PrintedPiece {
  svg: string;
  mm: number;
  name: string;
  count: number;
}

export interface PrintedPosition {
  title: string;
  svg: string;
}

export interface Printout {
  card: Card;
  credits: string;
  board: Printed;
  pieces: PrintedPiece[];
  slips: Slip[];
  tallies: Tally[];
  positions: PrintedPosition[];
  examples: PrintedPosition[];
  options: string[];
  spellings: Record<string, string>;
  caveat: string;
}

export interface Progress {
  levels?: Record<string, number>;
  beaten?: Record<string, number>;
  done?: string[];
  solved?: string[];
}

export interface Proposal {
  link: string;
  at?: number | null;
  line?: string[];
  computer?: number[];
  level?: number;
  flip?: boolean;
  names?: string[];
  options: Record<string, string>;
}

export interface Putting {
  link: string;
  place: string;
  piece: string;
}

export interface Puzzle {
  card: Card;
  play: string;
  frame: Frame;
  title: string;
  task: string;
  link: string;
  key: string | null;
  next: string | null;
  played: string[];
  solved: boolean;
  warning: string;
  day: string;
  notes: string | null;
}

export interface PuzzleEntry {
  link: string;
  solved: boolean;
  grade: string;
  task: string;
  label: string;
  scene: Scene;
}

export interface PuzzleHint {
  link: string;
  turns: string;
  played: string[];
  whole: boolean;
}

export interface PuzzleMove {
  link: string;
  turns: string;
  played: string[];
  move: string;
}

export interface PuzzleSet {
  reading: string;
  puzzles: PuzzleEntry[];
}

export interface Read {
  count: number;
  labels: string[];
  link: string;
  damage: string;
  lost_notes: string;
}

export interface Reason {
  reason: string;
}

export interface Records {
  records: Written[];
}

export interface Rematch {
  level?: number;
}

export interface Review {
  subject: string;
  story: string;
  turning: number | null;
  turns: ReviewedTurn[];
}

export interface ReviewedTurn {
  at: number;
  heading: string;
  text: string;
  finding: string;
  played: string;
  better: string[];
  betterText: string;
  mark: "slip" | "mistake" | "blunder" | null;
  moment: boolean;
  chance: number | null;
  proven: boolean;
}

export interface Row {
  version: 1;
  key: string;
  link: string;
  plain: string;
  post: RowPost | null;
  updated: number;
  title: string;
  players: string;
  verdict: string;
  standing: "yours" | "unsent" | "waiting" | "running" | "over";
  turns: number;
  copyOf?: string;
  level?: number;
}

export interface RowPost {
  id: string;
  seat: number;
  received: string;
  floor: number;
  sent: string[];
  tried?: string[];
  names?: string[];
}

export interface Rows {
  kept: Row[];
}

export interface Scene {
  width: number;
  height: number;
  under: Shape[];
  lasting?: number;
  round?: boolean;
  faces?: Record<string, string>;
  over: Shape[];
  places: Spot[];
  piles: Record<string, string>;
  sprites: Record<string, Shape[]>;
  motions: Motion[];
}

export interface Seat {
  title: string;
  name: string;
  token: Shape[];
  detail: string;
  computer: boolean;
  winner: boolean;
}

export interface Seating {
  seat: number;
  names: string[];
  anyone?: boolean;
}

export interface Seats {
  seats: Seat[];
}

export interface Sending {
  site: string;
  offer?: boolean;
}

export interface SentParts {
  name: string;
  kinds: string[];
  piles: Layers[];
  seats: Sitter[];
  results: string[];
  forms: string[];
  sides: [Side, Side];
  marks: Shape[][];
  trail: [Shape, Shape];
  ring: Shape[];
  arrow: Shape;
}

export interface Settling {
  seat?: number;
  name?: string;
}

export interface Sharing {
  link: string;
  site: string;
  level: number;
  daily: string;
}

export interface Sheets {
  reveal: Ledger | null;
  tables: Ledger[];
  form: Form | null;
  writer: string;
  curtain: boolean;
}

export interface Shown {
  shapes: Shape[];
  text: string;
  typed?: Record<string, string>;
  rest: string | null;
}

export interface Side {
  trimmings: Shape[];
  trimmed: number[];
  places: Spot[][];
}

export interface Sitter {
  title: string;
  token: Shape[];
  verdict: string;
}

export interface Size {
  link: string;
  width: number;
  height: number;
}

export interface Slip {
  headings: string[];
  lines: string[];
}

export interface Snippets {
  script: string;
  block: string;
  element: string;
  iframe: string;
  svg: string;
  words: string;
}

export interface Solving {
  link: string;
  turns: string;
  played: string[];
}

export interface Source {
  text?: string;
  file?: string;
  game: string;
  number?: number;
  skip?: number;
}

export interface Spot {
  name: string;
  label: string;
  cells: [number, number, number, number][];
  carried: string;
  angle?: number;
}

export interface StandIn {
  on: boolean;
}

export interface Status {
  last: string;
  verdict: string;
  explanation: string;
}

export interface Stepping {
  to: "first" | "previous" | "next" | "last";
}

export interface Stroke {
  link: string;
  tool: string;
  squares: string[];
  held: string | null;
}

export interface Subject {
  path: string[];
  heading: string;
  note: NoteParts;
  problem: string;
}

export interface Tab {
  mode: "page" | "play" | "replay" | "diagram";
  link: string;
  address: string;
  private: boolean;
  warning: string;
  locked: string;
  floor: number;
  undone: [string, boolean][];
  played: boolean;
  key: string;
  instead: string;
  copyOf: string;
  mail: Mail | null;
  level: number;
  ranked: boolean;
  daily: string;
}

export interface Tally {
  title: string;
  headings: string[];
  rows: string[][];
}

export interface Text {
  fill?: string;
  stroke?: string;
  line?: number;
  kind: "text";
  x: number;
  y: number;
  size: number;
  text: string;
}

export interface Thought {
  move: string;
  caution?: string;
  shapes?: Shape[];
}

export interface Today {
  puzzle: string;
  deal: string;
}

export interface Tool {
  name: string;
  label: string;
  picture: Shape[];
  help: string;
}

export interface Transfer {
  kept: Row[];
  taken: string[];
  name: string;
  file: string;
}

export interface Transferred {
  write: Row[];
  remove: string[];
  report: string;
  progress: Progress;
}

export interface Turn {
  seat: number;
  text: string;
  at: number;
}

export interface Typed {
  text: string;
}

export interface TypedAt {
  link: string;
  text: string;
}

export interface TypedTurn {
  moves: string[];
}

export interface Undoing {
  floor?: number;
}

export interface Values {
  link: string;
  values: string[];
}

export interface Version {
  name: string;
  problem: string;
  exits: Exits | null;
}

export interface VersionChoice {
  link: string;
  version: number;
}

export interface Word {
  pick: string;
  label: string;
}

export interface Words {
  link: string;
  at: string;
  record: string;
}

export interface Writing {
  note: NoteParts;
  path?: string[];
}

export interface Written {
  format: string;
  text: string;
  problem: string;
}
