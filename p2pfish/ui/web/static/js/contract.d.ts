// Made by scripts/page.py. Don't edit it.

export type Contract = MessageJson | ReplayJson | AuditJson | LabelsJson | PageRequest;
export type PageRequest =
  | AskMove
  | PassMove
  | ForfeitMove
  | DeclareMove
  | SayMove
  | PauseMove
  | GoOnMove
  | ReadyMove
  | HintMove
  | QuitMove
  | Composing
  | Speaking
  | DoingChore
  | Wearing
  | Preferring
  | DropMove
  | WaitMove
  | FinishLaterMove
  | LetInMove
  | KeepOutMove
  | RemoveMove
  | UnlockMove
  | AddBotMove
  | TeamsMove
  | TeamMove
  | ChangeMove
  | DealMove
  | LendMove
  | TakeBackMove
  | TakeOverMove
  | PhonesMove
  | RoomMove
  | RelinkMove
  | HandToBotMove
  | AddressMove
  | Levelling
  | OwnPhone
  | RemovingPhone
  | Naming
  | Hosting
  | Joining
  | Resuming
  | Learning
  | Dismissing
  | Exiting
  | Sitting;

export interface MessageJson {
  state?: StateJson | null;
  so_far?: SoFarJson | null;
  frames?: FrameJson[] | null;
  done?: boolean;
  error?: string | null;
  keepsake?: KeepsakeJson | null;
  farewell?: string | null;
  is_spent?: boolean;
  redial?: boolean;
  ping?: boolean;
}
export interface StateJson {
  look: LookJson;
  home?: HomeJson | null;
  seat?: SeatJson | null;
  lesson?: LessonJson | null;
  claim?: ClaimJson | null;
  room?: RoomJson | null;
}
export interface LookJson {
  pace: "fast" | "instant" | "normal" | "slow";
  beat: number;
  sound: boolean;
  large_cards: boolean;
  theme: "auto" | "dark" | "light";
  language: string;
  speech: boolean;
  hands_on: boolean;
  signs: boolean;
}
export interface HomeJson {
  name: string;
  problem: string;
  lasting_problem: string;
  news: string;
  trouble: string;
  tables: SightingJson[];
  past: PastGameJson[];
  left: LeftTableJson[];
  last_table: TableForm | null;
  games: KindJson[];
}
export interface SightingJson {
  name: string;
  address: string;
  free: number;
  kept: number;
  is_private: boolean;
  has_line: boolean;
  allows_watchers: boolean;
  trouble: string;
  rules: RulesJson | null;
}
export interface RulesJson {
  title: string;
  seats: number;
  teams: string[] | null;
  point: string;
  asks_for_cards: boolean;
  questions_shown: number | null;
  mistake: string;
  basics: string[];
  options: [string, string][];
  house_rules: string[];
}
export interface PastGameJson {
  key: string;
  title: string;
  started: string;
  player: string;
  seats: string[];
  winners: string[];
  basis: string | null;
  verdict: string;
  has_record: boolean;
  can_resume: boolean;
  is_unfinished: boolean;
}
export interface LeftTableJson {
  key: string;
  name: string;
  player: string;
  played: number;
}
export interface TableForm {
  preset: string;
  game: string;
  seats: number;
  bots: number;
  level: string;
  values: {
    [k: string]: string;
  };
  table?: string;
  is_private?: boolean;
  is_open?: boolean;
  allows_guests?: boolean;
  allows_watchers?: boolean;
  clock?: number;
  allows_hints?: boolean;
  faces?: ("animals" | "cards" | "numbers") | null;
}
export interface KindJson {
  name: string;
  title: string;
  pitch: string;
  with_bots: number;
  sizes: [
    number,
    {
      [k: string]: string;
    }
  ][];
  options: OptionJson[];
  presets: PresetJson[];
  has_faces: boolean;
}
export interface OptionJson {
  name: string;
  title: string;
  values: [string, string][] | null;
  meaning: string;
  usual: string;
}
export interface PresetJson {
  name: string;
  title: string;
  about: string;
  game: string;
  seats: number;
  values: {
    [k: string]: string;
  };
  level: string;
  faces: "animals" | "cards" | "numbers";
  bots: number;
  is_for_children: boolean;
}
export interface SeatJson {
  name: string | null;
  number: number;
  phase: "connecting" | "dealing" | "lobby" | "table";
  lobby: LobbyJson | null;
  warnings: string[];
  invitation: TableOpened | null;
  game: GameJson | null;
  you: number | null;
  status: StatusJson | null;
  declarations: ShownJson[];
  lines: LineJson[];
  why_not_chat: string;
  end: EndJson | null;
  evening: EveningJson;
  coach: CoachJson | null;
  owner: string | null;
  is_own: boolean;
  door: DoorJson | null;
  games: KindJson[] | null;
  phones: PhonesJson | null;
  record: string | null;
  addresses: AddressesJson | null;
}
export interface LobbyJson {
  table: string;
  rules: RulesJson;
  people: PersonJson[];
  known: string[];
  away: string[];
  disclosures: string[];
  held: string[];
  free: number;
  teams: string[][];
  allows_guests: boolean;
  game: string;
  values: {
    [k: string]: string;
  };
  clock: number;
  allows_hints: boolean;
  played: number;
  is_playing: boolean;
  can_change: boolean;
  line: PersonJson[];
  watchers: PersonJson[];
  ready: string[];
  gone: string[];
  level: string;
  style: StyleJson;
}
export interface PersonJson {
  name: string;
  fingerprint: string;
  kind: string;
  run_by: string | null;
  role: string;
}
export interface StyleJson {
  faces: "animals" | "cards" | "numbers";
  is_for_children: boolean;
  badges: [string, number][];
}
export interface TableOpened {
  name: string;
  addresses: string[];
  port: number;
  code: string | null;
}
export interface GameJson {
  rules: RulesJson;
  people: PersonJson[];
  disclosures: string[];
  words: string[];
  teams: number[] | null;
  groups: GroupJson[];
  style: StyleJson;
}
export interface GroupJson {
  name: string;
  cards: string[];
  card_names: string[];
}
export interface StatusJson {
  round: number;
  progress: number;
  turn: number | null;
  waiting: string;
  has_wish: boolean;
  offers: OffersJson | null;
  why_not_declare: string;
  alert: string;
  missing: string[];
  can_start_vote: boolean;
  leaving: string;
  is_stranded: boolean;
  away: string[];
  by_bot: string[];
  by_other: [string, string][];
  vote: VoteJson | null;
  paused: string;
  declarers: string[];
  later: string;
  is_asked_later: boolean;
  clock: number | null;
  watchers: string;
  chore: ChoreJson | null;
  turn_aloud: string;
  is_alone: boolean;
}
export interface OffersJson {
  verb: "ask" | "declare" | "forfeit" | "pass";
  targets: number[];
  groups: WantsJson[];
}
export interface WantsJson {
  title: string;
  held: string[];
  wants: WantJson[];
}
export interface WantJson {
  key: string;
  words: string;
  rank: string | number | null;
  card: string | null;
}
export interface VoteJson {
  question: string;
  is_asking: boolean;
  is_cast: boolean;
  stallers: [number, string][];
}
export interface ChoreJson {
  number: number;
  kind: "answer" | "book" | "draw";
  hand: string[];
  sets: [string[], number][];
}
export interface ShownJson {
  half_suit: number;
  gist: string;
  cards: [string, string, string][];
}
export interface LineJson {
  number: number;
  name: string | null;
  text: string;
  returned: "" | "declaration" | "other";
}
export interface EndJson {
  verdict: "cheated" | "damaged" | "incomplete" | "opened" | "proved";
  verdict_words: string;
  result: string;
  reasons: string[];
  checks: string[];
  placings: Placing[];
  headline: string;
  summary: string;
  unaware: string;
  winners: number[];
}
export interface Placing {
  name: string;
  score: number;
  has_won: boolean;
}
export interface EveningJson {
  standings: StandingsJson | null;
  has_next_game: boolean;
  is_ready: boolean;
  is_host: boolean;
  only_watches: boolean;
  hostless: string;
  can_take_over: boolean;
  room_speaks: boolean;
}
export interface StandingsJson {
  games: number;
  title: string;
  columns: string[];
  rows: string[][];
  warnings: string[];
}
export interface CoachJson {
  notebook: {
    [k: string]: string;
  };
  hint: HintJson | null;
}
export interface HintJson {
  text: string;
  move: (AskMove | PassMove | ForfeitMove | DeclareMove) | null;
}
export interface AskMove {
  move: "ask";
  target: number;
  rank?: string | number | null;
  card?: string | null;
}
export interface PassMove {
  move: "pass";
  target: number;
}
export interface ForfeitMove {
  move: "forfeit";
  card: string;
}
export interface DeclareMove {
  move: "declare";
  holders: {
    [k: string]: number;
  };
  seen?: number | null;
}
export interface DoorJson {
  callers: CallerJson[];
  locked: string;
}
export interface CallerJson {
  person: PersonJson;
  address: string;
  words: string;
  warnings: string[];
}
export interface PhonesJson {
  are_allowed: boolean;
  door: CodeJson | null;
  guests: PhoneJson[];
  own: PhoneJson | null;
  latecomers: Latecomer[];
  room: string | null;
}
export interface CodeJson {
  url: string;
  qr: string[];
}
export interface PhoneJson {
  number: number;
  name: string | null;
  seat: string | null;
  state: "away" | "bot" | "here";
  code: CodeJson | null;
}
export interface Latecomer {
  name: string;
  seats: string[];
}
export interface AddressesJson {
  candidates: string[];
  chosen: string;
}
export interface LessonJson {
  number: number;
  count: number;
  title: string;
  text: string;
  outcome: string | null;
  seat: SeatJson;
}
export interface ClaimJson {
  owner: string;
  title: string;
  about: string;
  button: string;
  asks_name: boolean;
}
export interface RoomJson {
  door: CodeJson | null;
}
export interface SoFarJson {
  board: BoardJson;
  frames: FrameJson[];
}
export interface BoardJson {
  names: string[];
  counts: number[];
  scores: number[];
  pond: number;
  hands: {
    [k: string]: string[];
  };
  books: string[][][];
  declared: {
    [k: string]: number | null;
  };
  discards: string[];
  gone: number[];
  seen: number;
  moved: number[][];
}
export interface FrameJson {
  kind: string;
  seat: number | null;
  text: string;
  speech: string;
  aloud: string;
  target: number | null;
  pictures: string[];
  shown: ShownJson | null;
  starts: boolean;
  keeps: number | null;
  flights: FlightJson[];
  board: BoardJson | null;
}
export interface FlightJson {
  source: string;
  goal: string;
  cards: (string | null)[];
  private_to: number | null;
}
export interface KeepsakeJson {
  replay: ReplayJson;
  record: string;
  file_name: string;
}
export interface ReplayJson {
  verdict: "cheated" | "damaged" | "incomplete" | "opened" | "proved";
  verdict_words: string;
  result: string;
  reasons: string[];
  checks: string[];
  placings: Placing[];
  game: GameJson | null;
  unopened: number[];
  steps: StepJson[];
  warnings: string[];
  course: CourseJson | null;
}
export interface StepJson {
  kind: string;
  seat: number | null;
  text: string;
  speech: string;
  aloud: string;
  target: number | null;
  pictures: string[];
  shown: ShownJson | null;
  starts: boolean;
  keeps: number | null;
  flights: FlightJson[];
  board: BoardJson | null;
  round: number;
  proved: string[];
  known?: {
    [k: string]: string[];
  } | null;
  notebook?: {
    [k: string]: string;
  } | null;
  notes?: NoteJson[] | null;
}
export interface NoteJson {
  kind: "guessed" | "late" | "missed";
  text: string;
}
export interface CourseJson {
  title: string;
  lines: number[][];
}
export interface AuditJson {
  count: number;
  percent: number;
  rulings: RulingsJson | null;
}
export interface RulingsJson {
  games: RulingJson[];
  damaged: FileJson[];
  faults: string[];
}
export interface RulingJson {
  headline: string;
  house_rules: string[];
  seats: RuledSeatJson[];
  reasons: string[];
  warnings: string[];
  words: string[][];
  files: FileJson[];
}
export interface RuledSeatJson {
  name: string;
  fingerprint: string;
  score: number;
  has_won: boolean;
  note: string;
  substitute: PersonJson | null;
}
export interface FileJson {
  number: number;
  name: string;
  verdict: "cheated" | "damaged" | "incomplete" | "opened" | "proved";
  words: string;
}
export interface LabelsJson {
  language: string;
  languages: string[];
  is_right_to_left: boolean;
  plurals: number[];
  labels: {
    [k: string]: string[];
  };
}
export interface SayMove {
  move: "say";
  text: string;
}
export interface PauseMove {
  move: "pause";
  declaring?: boolean;
}
export interface GoOnMove {
  move: "go-on";
}
export interface ReadyMove {
  move: "ready";
  ready?: boolean;
}
export interface HintMove {
  move: "hint";
}
export interface QuitMove {
  move: "quit";
}
export interface Composing {
  move: "compose";
  is_open: boolean;
}
export interface Speaking {
  move: "speaking";
  is_busy: boolean;
  is_on?: boolean;
}
export interface DoingChore {
  move: "done";
  number: number;
  is_whole?: boolean;
}
export interface Wearing {
  move: "wear";
  badge: number;
}
export interface Preferring {
  move: "prefer";
  pace?: ("fast" | "instant" | "normal" | "slow") | null;
  sound?: boolean | null;
  large_cards?: boolean | null;
  theme?: ("auto" | "dark" | "light") | null;
  language?: string | null;
  speech?: boolean | null;
  hands_on?: boolean | null;
  signs?: boolean | null;
}
export interface DropMove {
  move: "drop";
  target?: number | null;
}
export interface WaitMove {
  move: "wait";
}
export interface FinishLaterMove {
  move: "finish-later";
}
export interface LetInMove {
  move: "let-in";
  who?: string;
  instead_of?: string;
}
export interface KeepOutMove {
  move: "keep-out";
  who?: string;
}
export interface RemoveMove {
  move: "remove";
  name: string;
}
export interface UnlockMove {
  move: "unlock";
}
export interface AddBotMove {
  move: "add-bot";
}
export interface TeamsMove {
  move: "teams";
  teams?: string[][];
}
export interface TeamMove {
  move: "team";
  name: string;
  team?: (0 | 1) | null;
}
export interface ChangeMove {
  move: "change";
  game?: string | null;
  seats?: number | null;
  rules?: string[] | null;
  clock?: number | null;
  preset?: string | null;
  faces?: ("animals" | "cards" | "numbers") | null;
}
export interface DealMove {
  move: "deal";
}
export interface LendMove {
  move: "lend";
}
export interface TakeBackMove {
  move: "take-back";
}
export interface TakeOverMove {
  move: "take-over";
}
export interface PhonesMove {
  move: "phones";
  open?: boolean;
}
export interface RoomMove {
  move: "room";
  open?: boolean;
}
export interface RelinkMove {
  move: "relink";
  phone: number;
}
export interface HandToBotMove {
  move: "hand-to-bot";
  phone: number;
}
export interface AddressMove {
  move: "address";
  host?: string;
}
export interface Levelling {
  move: "level";
  level: string;
}
export interface OwnPhone {
  move: "own-phone";
  is_on: boolean;
}
export interface RemovingPhone {
  move: "remove-phone";
  phone: number;
}
export interface Naming {
  move: "name";
  name: string;
}
export interface Hosting {
  move: "host";
  name: string;
  form: TableForm;
  is_remembered?: boolean;
}
export interface Joining {
  move: "join";
  name: string;
  address: string;
  code?: string;
  watches?: boolean;
}
export interface Resuming {
  move: "resume";
  game: string;
}
export interface Learning {
  move: "learn";
  lesson: number | null;
}
export interface Dismissing {
  move: "dismiss";
}
export interface Exiting {
  move: "exit";
}
export interface Sitting {
  move: "sit";
  name: string;
  secret: string;
}
