// Generated from the server's structs by `npm run types`. Do not edit.

export type ClientMessage =
  | {
      type: "act";
      seat: number;
      seq: number;
      action: string;
    }
  | {
      type: "sit";
      name: string;
      seat?: number | null;
      face?: string | null;
      companion?: boolean | null;
    }
  | {
      type: "start";
      swap_partners?: boolean;
      bots_for_away?: boolean;
      after_game?: number | null;
    }
  | {
      type: "cut";
      seat: number;
      seal: string;
      text: string;
    }
  | {
      type: "abandon";
      yes?: boolean;
    }
  | {
      type: "stand_in";
      seat: number;
      stay_out?: boolean;
    }
  | {
      type: "settings";
      game?: string | null;
      options?: {
        [k: string]: unknown;
      } | null;
      bots?: ("easy" | "normal" | "sharp") | null;
      pace?: ("fast" | "instant" | "normal" | "slow") | null;
      hints?: boolean | null;
      change_options?: {
        [k: string]: unknown;
      } | null;
    }
  | {
      type: "swap";
      seat: number;
      to: number;
    }
  | {
      type: "set_bot";
      seat: number;
      level: "easy" | "normal" | "sharp";
    }
  | {
      type: "rename";
      seat: number;
      name: string;
    }
  | {
      type: "set_face";
      seat: number;
      face: string;
    }
  | {
      type: "say";
      text: string;
    }
  | {
      type: "react";
      reaction: "good_game" | "laugh" | "nice" | "oops" | "thanks" | "wow";
    }
  | {
      type: "private_link";
      replace?: boolean;
    }
  | {
      type: "whose_link";
      token: string;
    }
  | {
      type: "move_here";
      token: string;
    }
  | {
      type: "ask";
      seat: number;
      name?: string | null;
      face?: string | null;
      joining?: boolean;
      companion?: boolean;
      whole_device?: boolean;
    }
  | {
      type: "answer";
      request: number;
      yes: boolean;
    }
  | {
      type: "reveal";
      seat: number;
    }
  | {
      type: "hint";
      seat: number;
    }
  | {
      type: "free";
      seat: number;
    }
  | {
      type: "nudge";
      seat: number;
    }
  | {
      type: "keep_bot";
      seat: number;
    }
  | {
      type: "take_over";
      seat: number;
    }
  | {
      type: "take_back";
      seat: number;
    }
  | {
      type: "dismiss";
      seat: number;
    }
  | {
      type: "hide";
    }
  | {
      type: "lobby";
    }
  | {
      type: "withdraw";
    }
  | {
      type: "keep_waiting";
    };
export type PartyClientMessage =
  | {
      type: "join";
      name: string;
      face?: string | null;
    }
  | {
      type: "add";
      name: string;
    }
  | {
      type: "add_many";
      names: string[];
    }
  | {
      type: "rename";
      player: number;
      name: string;
    }
  | {
      type: "pair";
      player: number;
      partner: number | null;
    }
  | {
      type: "swap";
      player: number;
      other: number;
    }
  | {
      type: "answer";
      claim: number;
      yes: boolean;
    }
  | {
      type: "score";
      round: number;
      table: number;
      /**
       * @minItems 2
       * @maxItems 2
       */
      points: [number, number];
      loners?: [number, number, number, number] | null;
    }
  | {
      type: "timer";
      seconds: number | null;
    }
  | {
      type: "settings";
      name?: string | null;
      rounds?: number | null;
      minutes?: number | null;
    }
  | {
      type: "host_link";
      replace?: boolean;
    }
  | {
      type: "become_host";
      token: string;
    }
  | {
      type: "leave";
      player: number;
    }
  | {
      type: "bring_back";
      player: number;
    }
  | {
      type: "remove";
      player: number;
    }
  | {
      type: "claim";
      player: number;
    }
  | {
      type: "bot_in";
      player: number;
    }
  | {
      type: "start_round";
      round: number;
    }
  | {
      type: "take_back";
      round: number;
    }
  | {
      type: "end_table";
      round: number;
      table: number;
    }
  | {
      type: "stop_table";
      round: number;
      table: number;
    }
  | {
      type: "clear_score";
      round: number;
      table: number;
    }
  | {
      type: "finish";
    }
  | {
      type: "reopen";
    }
  | {
      type: "withdraw";
    };
export type PartyServerMessage = Party | PartyProgress | Ok | Refused | Pong;
export type ServerMessage = Table | Talk | Ok | Refused | Pong;

export interface Abandoning {
  agreed: number[];
  waiting_for: number[];
  mine: boolean;
}
export interface Asked {
  key: string;
  endpoint: string | null;
  turns: boolean;
  clubs: string[];
}
export interface AtTheDoor {
  id: number;
  name: string;
  face: string | null;
  word: string;
  returning: boolean;
  removed: boolean;
}
export interface CardCalled {
  type: "called";
  card: string;
}
export interface CardDiscarded {
  type: "discarded";
  seat: number;
  card: string | null;
}
export interface CardGiven {
  type: "gave";
  seat: number;
  to: number;
  card: string | null;
}
export interface CardPlayed {
  type: "played";
  seat: number;
  card: string;
  source: "hand" | "stock";
  winning: number;
}
/**
 * The top card of the stock was turned for a seat, and is out of play.
 */
export interface CardSkipped {
  type: "skipped";
  seat: number;
  card: string;
}
/**
 * The table is cleared, and a hand begins. The reader's own cards are in the view.
 */
export interface CardsDealt {
  type: "dealt";
  hand_number: number;
  dealer: number;
  packets: [number, number][];
  held: number[];
  stock: number;
  upcard: string | null;
}
/**
 * A seat showed some cards, and exchanged them for as many from the stock.
 */
export interface CardsSwapped {
  type: "swapped";
  seat: number;
  gave: string[];
  took: string[] | null;
}
export interface Chapter {
  number: number;
  summary: Summary | null;
  known: number[];
  players: Player[];
  seating: number[];
}
/**
 * A finished hand, and why it scored as it did.
 */
export interface Summary {
  hand_number: number;
  dealer: number;
  trump: string | null;
  maker: number | null;
  partner: number | null;
  alone: boolean;
  made: boolean | null;
  tricks: number[];
  points: number[];
  scores: number[];
  last_trick: Trick | null;
  headline: string;
  detail: string;
  moments: Moment[];
  verdict: string;
}
export interface Trick {
  plays: [number, string][];
  winner: number;
  skipped?: string[];
}
/**
 * Something to cheer, and the seats that did it.
 */
export interface Moment {
  kind: "barn" | "euchre" | "lone_march" | "march" | "set" | "skunk" | "top_bid" | "win";
  seats: number[];
}
/**
 * Who played a seat in one hand.
 */
export interface Player {
  name: string;
  face: string | null;
  role: "bot" | "person" | "stand_in";
}
export interface ChartLine {
  member: number;
  ratings: (number | null)[];
  wins: number[];
}
/**
 * A legal action, and how to offer it.
 */
export interface Choice {
  action: string;
  label: string;
  kind: "alone" | "call" | "card" | "pass";
  card: string | null;
  suit: string | null;
  verb: string;
  alone: boolean;
  cards: string[];
  bid: number | string | null;
}
export interface ClubDaily {
  played: number[];
  lines: DailyLine[] | null;
}
export interface DailyLine {
  member: number;
  margin: number;
  rank: number;
}
export interface ClubDoor {
  code: string;
  name: string;
  closed: boolean;
  place: "member" | "moved" | "outside" | "refused" | "removed" | "waiting";
  word: string | null;
  inside: ClubReply | null;
}
export interface ClubReply {
  tables: TableNow[];
  parties: PartyNow[];
  knocks: AtTheDoor[];
  news: number;
  code: string;
  url: string;
  name: string;
  closed: boolean;
  house_rules: HouseRules;
  house_rules_in_words: string;
  daily: ClubDaily;
  me: number;
  keeper: boolean;
  next: NextGame | null;
  call: string | null;
  members: ClubMember[];
  standings: ClubStanding[];
  season: SeasonSummary;
}
export interface TableNow {
  code: string;
  game_name: string;
  status: "finished" | "lobby" | "playing";
  seats: (SeatNow | null)[];
}
export interface SeatNow {
  name: string;
  face: string | null;
  bot: boolean;
  here: boolean;
  mine: boolean;
  next: string | null;
}
export interface PartyNow {
  code: string;
  name: string;
  status: "finished" | "lobby" | "playing";
}
export interface HouseRules {
  game: string;
  options: {
    [k: string]: unknown;
  };
  bots: "easy" | "normal" | "sharp";
  pace: "fast" | "instant" | "normal" | "slow";
  hints: boolean;
}
/**
 * People are given by their member ids.
 */
export interface NextGame {
  at: string;
  note: string;
  proposer: number | null;
  yes: number[];
  no: number[];
}
export interface ClubMember {
  id: number;
  name: string;
  face: string | null;
  keeper: boolean;
  phone: boolean;
}
export interface ClubStanding {
  member: number;
  name: string;
  face: string | null;
  rank: number;
  games: number;
  wins: number;
  loners: number;
  rating: number | null;
  rated: number;
}
export interface SeasonSummary {
  id: number;
  name: string;
  started_at: number;
  ended_at: number | null;
  games: number;
  partnerships: Partnership[];
  chart: SeasonChart;
  latest: ResultsPage;
  all: SeasonName[];
}
export interface Partnership {
  /**
   * @minItems 2
   * @maxItems 2
   */
  members: [number, number];
  games: number;
  wins: number;
}
export interface SeasonChart {
  games: number[];
  first_at: number;
  last_at: number;
  lines: ChartLine[];
}
export interface ResultsPage {
  results: ClubResult[];
  more: boolean;
}
export interface ClubResult {
  id: number;
  at: number;
  source: "cards" | "party" | "phones";
  title: string;
  round: number | null;
  sides: ResultSide[];
  abandoned: boolean;
  struck: boolean;
  rated: boolean;
  entered_by: string | null;
  page: string | null;
}
export interface ResultSide {
  players: ResultPlayer[];
  score: number;
  won: boolean;
}
export interface ResultPlayer {
  member: number | null;
  name: string | null;
  bot: boolean;
  loners: number;
}
export interface SeasonName {
  id: number;
  name: string;
}
export interface ClubInvite {
  code: string;
  url: string;
  name: string;
  qr: string;
}
export interface ClubLink {
  code: string;
  url: string;
  name: string;
}
export interface ClubNow {
  tables: TableNow[];
  parties: PartyNow[];
  knocks: AtTheDoor[];
  news: number;
}
export interface ClubOfTable {
  code: string;
  url: string;
  name: string;
  call: string | null;
}
export interface ComparedHand {
  number: number;
  dealer: number;
  cards: string[][];
  upcard: string;
  results: HandAtTable[];
}
/**
 * What one table made of a hand of duplicate.
 */
export interface HandAtTable {
  table: number;
  played: boolean;
  maker: number | null;
  trump: string | null;
  alone: boolean;
  tricks: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  points: [number, number];
  /**
   * @minItems 2
   * @maxItems 2
   */
  matchpoints: [number, number];
}
export interface Comparison {
  round: number;
  top: number;
  tables: PartyTable[];
  hands: ComparedHand[];
}
export interface PartyTable {
  number: number;
  seats: (number | null)[];
  code: string | null;
  points: [number, number] | null;
  loners: [number, number, number, number] | null;
  done: boolean;
  entries: ScoreEntry[];
  stood_in: number[];
}
/**
 * One player's word for the score.
 */
export interface ScoreEntry {
  player: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  points: [number, number];
  /**
   * @minItems 4
   * @maxItems 4
   */
  loners: [number, number, number, number];
}
/**
 * Values that cannot be chosen together.
 */
export interface Conflict {
  options: {
    [k: string]: number | boolean | string | null;
  };
  reason: string;
}
export interface DailyBoard {
  date: string;
  seconds_left: number;
  closes_at: number;
  players: number;
  mine: DailyResult | null;
  playing: string | null;
  counts: boolean;
  too_late: boolean;
  yesterday: OpenTry | null;
  streak: number;
  margins: [number, number][] | null;
  sharp: number | null;
}
export interface DailyResult {
  margin: number;
  rank: number;
  tied: number;
  code: string | null;
  points: number[];
}
export interface OpenTry {
  date: string;
  code: string;
  counts: boolean;
  closes_at: number;
}
export interface Decision {
  step: number;
  verdict: "mattered" | "same" | "slip" | "toss-up";
  cost: number;
  noise: number;
  reason: string;
  did: string;
  best: string;
  action: string;
  best_action: string;
  card: string | null;
  best_card: string | null;
  hand: string[];
  scores: number[];
  dealer: number;
  upcard: string | null;
  upcard_state: "down" | "gone" | "taken" | "up";
  trump: string | null;
  contract: string;
  maker: number | null;
  alone: boolean;
  out: number[];
  called: string | null;
  partner: number | null;
  needs: number[];
  bids: [number, number | string][];
  stands_for: string | null;
  tricks: number[];
  taken: Trick[];
  trick: string[];
  plays: [number, string][];
}
export interface Device {
  id: string;
  current: boolean;
  name: string;
  used_at: string | null;
}
export interface DeviceLink {
  url: string;
  qr: string;
  code: string;
}
export interface Devices {
  devices: Device[];
  most: number;
  recovery_made_at: string | null;
  has: string[];
}
export interface Evidence {
  format: number;
  proof: Proof;
  seen: Seen;
}
export interface Proof {
  secret: string;
  /**
   * @minItems 1
   * @maxItems 32
   */
  cuts: [string, ...string[]];
  /**
   * @maxItems 256
   */
  pack: string[];
  deals: number;
  set_aside: string[] | null;
}
export interface Seen {
  seal: string | null;
  /**
   * @maxItems 32
   */
  cuts: OwnCut[];
  seats: number | null;
  bots: number[] | null;
  /**
   * @maxItems 2000
   */
  deals: SeenDeal[];
}
export interface OwnCut {
  text: string;
  accepted: boolean;
  seat: number | null;
}
export interface SeenDeal {
  number: number;
  hand_number: number;
  dealer: number;
  hand_size: number;
  upcard: string | null;
  /**
   * @maxItems 32
   */
  seats: SeenSeat[];
  /**
   * @maxItems 128
   */
  hands: SeenHand[];
}
/**
 * What everyone saw of one seat in one deal.
 */
export interface SeenSeat {
  /**
   * @maxItems 256
   */
  shown: string[];
  drew: number;
  took_upcard: boolean;
  /**
   * @maxItems 32
   */
  given_by: number[];
}
/**
 * The cards that a seat was dealt, with any that it then drew from the top of the stock.
 */
export interface SeenHand {
  seat: number;
  cards: string[] | null;
  drew: number;
}
export interface Explanation {
  action: string;
  verdict: "as_good" | "right" | "wrong";
  is_proven: boolean;
  grounds: string;
  is_real_deal: boolean;
  shows_cost: boolean;
  did: string | null;
  layout: Frame;
  lines: PlayedLine[];
  played_out: Table;
}
/**
 * The table just after the deal or an action.
 */
export interface Frame {
  caption: string;
  seat: number | null;
  card: string | null;
  hands: string[][];
  unseen: string[];
  upcard: string | null;
  upcard_state: "down" | "gone" | "taken" | "up";
  stands_for: string | null;
  bids: [number, number | string][];
  discard: string | null;
  discards: [number, string][];
  called: string | null;
  dealer: number;
  trump: string | null;
  maker: number | null;
  alone: boolean;
  out: number[];
  trick: [number, string][];
  winner: number | null;
  tricks: number[];
  needs: number[];
  contract: string;
  claimer: number | null;
}
export interface PlayedLine {
  action: string;
  label: string;
  card: string | null;
  reason: string;
  proven: string;
  detail: string;
  bidding: string[];
  tricks: Trick[];
  outcome: string;
  points: number[];
}
export interface Table {
  type: "table";
  code: string;
  kind: KindInfo;
  status: "finished" | "lobby" | "playing";
  mine: number[];
  seats: (Seat | null)[];
  settings: Settings;
  sides: number[][];
  game_number: number;
  seal: string | null;
  tally: Tally[];
  can_hint: boolean;
  requests: SeatRequest[];
  joining: number | null;
  moved: MovedSeat[];
  abandoning: Abandoning | null;
  nudge: Nudge | null;
  last_players: Player[];
  last_mine: number[];
  ping_every: number;
  version: string;
  game_seal: string | null;
  hand_key: string | null;
  waited_for: number;
  view: View | null;
  events:
    | (
        | CardsDealt
        | Said
        | CardsSwapped
        | UpcardMoved
        | UpcardSuitNamed
        | CardDiscarded
        | CardGiven
        | TrumpNamed
        | SeatSatOut
        | TricksNeeded
        | CardCalled
        | PartnerFound
        | CardSkipped
        | CardPlayed
        | TricksClaimed
        | TrickTaken
        | TricksGiven
        | HandScored
        | HandThrownIn
        | GameOver
      )[]
    | null;
}
/**
 * All that the page needs to know of a kind.
 */
export interface KindInfo {
  key: string;
  can: ("abandon" | "hints" | "move_seat" | "rematch" | "seat_link" | "sit" | "stand_in")[];
  title: string;
  note: string;
  page: string | null;
  counts: boolean;
  open_hands: boolean;
}
export interface Seat {
  name: string;
  label: string;
  bot: ("easy" | "normal" | "sharp") | null;
  away_for: number | null;
  stand_in: ("easy" | "normal" | "sharp") | null;
  next: string | null;
  face: string | null;
  companion: boolean;
  device: string | null;
  stays_out: boolean;
  next_away: boolean;
}
export interface Settings {
  game: string;
  game_name: string;
  options: {
    [k: string]: number | boolean | string | null;
  };
  bots: "easy" | "normal" | "sharp";
  pace: "fast" | "instant" | "normal" | "slow";
  hints: boolean;
  goal: string;
  house_rules: string;
}
export interface Tally {
  name: string;
  wins: number;
  games: number;
  face: string | null;
  bot: boolean;
}
export interface SeatRequest {
  request: number;
  seat: number;
  name: string;
  mine: boolean;
  can_answer: boolean;
  waiting_for: number[];
  word: string | null;
  joining: boolean;
  seats: number[];
  beside: number[];
}
export interface MovedSeat {
  seat: number;
  can_take_back: boolean;
}
export interface Nudge {
  seat: number;
  age: number;
  agreed: number[];
  mine: boolean;
}
export interface View {
  seq: number;
  game: string;
  options: {
    [k: string]: number | boolean | string | null;
  };
  seat: number | null;
  hand_number: number;
  dealer: number;
  turn: number | null;
  upcard: string | null;
  trump: string | null;
  maker: number | null;
  alone: boolean;
  hand: string[];
  legal: string[];
  history: [number, string][];
  tricks: number[];
  scores: number[];
  winners: number[];
  redeals: number[];
  phase: string;
  prompt: string;
  waiting: string;
  choices: Choice[];
  refusals: {
    [k: string]: string;
  };
  trumps: string[];
  upcard_state: "down" | "gone" | "taken" | "up";
  said: string[];
  trick: [number, string][];
  taken: Trick[];
  held: number[];
  stock: number;
  out: number[];
  needs: number[];
  called: string | null;
  partner: number | null;
  shown: [number, string][];
  last_hand: Summary | null;
  winning: number | null;
  makers: number[];
  hand_size: number;
  track: Track | null;
  barn: number[];
  contract: string;
  titles: {
    [k: string]: string;
  };
  can_claim: boolean;
  bids: [number, number | string][];
  outlook: string;
  given: string[];
  jokers: string[];
  stands_for: string | null;
  trump_order: TrumpOrder | null;
  why_won: string;
}
/**
 * Where the scores begin, and where they win.
 */
export interface Track {
  start: number;
  goal: number | null;
  other_goal: number | null;
  hands: number | null;
  midway: number | null;
}
/**
 * How the cards rank. It is the same for everyone, whatever they hold.
 */
export interface TrumpOrder {
  heading: string;
  cards: [string, string][];
  note: string;
}
/**
 * A seat's speech bubble.
 */
export interface Said {
  type: "said";
  seat: number;
  verb: string;
  words: string;
  suit: string | null;
  alone: boolean;
  clears: boolean;
}
/**
 * It was turned down, put away, taken into a seat's hand, or returned to the stock.
 */
export interface UpcardMoved {
  type: "upcard";
  to: "bottom" | "down" | "gone" | "hand" | "top";
  seat: number | null;
}
/**
 * The turned joker stands for this suit in the bidding.
 */
export interface UpcardSuitNamed {
  type: "upcard_suit";
  suit: string;
}
export interface TrumpNamed {
  type: "trump";
  trump: string;
  maker: number | null;
  bid: number | string | null;
}
export interface SeatSatOut {
  type: "sat_out";
  seat: number;
}
export interface TricksNeeded {
  type: "needs";
  needs: number[];
}
export interface PartnerFound {
  type: "partner";
  seat: number;
}
/**
 * A seat shows that its cards take the rest. The plays follow, as if they had been chosen.
 */
export interface TricksClaimed {
  type: "claimed";
  seat: number;
  cards: string[];
}
/**
 * The cards in the middle go to this seat.
 */
export interface TrickTaken {
  type: "trick";
  seat: number;
}
/**
 * Tricks that go to a seat without being played.
 */
export interface TricksGiven {
  type: "awarded";
  seat: number;
  count: number;
}
export interface HandScored {
  type: "scored";
  summary: Summary;
}
/**
 * The hand is not played. A `scored` follows, unless it is to be dealt again.
 */
export interface HandThrownIn {
  type: "thrown_in";
  seat: number | null;
  shown: string[];
}
export interface GameOver {
  type: "game_over";
  winners: number[];
}
export interface FairCount {
  had: number;
  expected: number;
  low: number;
  high: number;
}
export interface FairDeals {
  hands: number;
  counts: {
    [k: string]: FairCount;
  };
}
/**
 * A game as the table form offers it.
 */
export interface GameEntry {
  key: string;
  name: string;
  blurb: string;
  seats: number[];
  bots: boolean;
  options: OptionEntry[];
  presets: PresetEntry[];
  conflicts: Conflict[];
}
export interface OptionEntry {
  key: string;
  label: string;
  help: string;
  default: number | boolean | string | null;
  choices: ValueEntry[];
  house_rule: boolean;
}
export interface ValueEntry {
  value: number | boolean | string | null;
  label: string;
  in_force: string;
}
export interface PresetEntry {
  name: string;
  options: {
    [k: string]: number | boolean | string | null;
  };
}
export interface GameFigures {
  finished: number;
  won: number;
  hands: number;
  calls: number;
  calls_made: number;
  loners: number;
  loners_swept: number;
  euchres: number;
  partners: PartnerRecord[];
  key: string;
  name: string;
  bids_for_tricks: boolean;
}
export interface PartnerRecord {
  name: string;
  face: string | null;
  is_bot: boolean;
  games: number;
  won: number;
}
export interface HandReview {
  luck: number | null;
  decisions: Decision[];
  stood_in: number;
}
/**
 * What using a code would do.
 */
export interface Handover {
  owner: Holder;
  here: Holder;
  outcome: "already" | "comes_along" | "stays";
  only_device: boolean;
  recovery: boolean;
  spent: boolean;
  obstacle: string | null;
}
export interface Holder {
  name: string;
  face: string | null;
  has: string[];
}
export interface Hint {
  seq: number;
  action: string;
  reason: string;
}
/**
 * Its own figures are of all the games together.
 */
export interface History {
  finished: number;
  won: number;
  hands: number;
  calls: number;
  calls_made: number;
  loners: number;
  loners_swept: number;
  euchres: number;
  partners: PartnerRecord[];
  by_game: GameFigures[];
  games: PastGame[];
  has_more: boolean;
  limit: number | null;
}
export interface PastGame {
  code: string;
  number: number;
  game_name: string;
  kind: KindInfo;
  is_practice: boolean;
  started_at: number;
  others: string[];
  company: Player[];
  progress: "abandoned" | "finished" | "playing";
  part: "companions" | "left" | "moved" | "own" | "stand_in";
  result: "drawn" | "lost" | "playing" | "won";
  scores: number[];
}
export interface Invite {
  code: string;
  url: string;
  qr: string;
  page?: string | null;
}
export interface Known {
  bidding: string[];
  lacks: string[][];
  unseen: string[][];
  dealers: string | null;
}
export interface KnownBrowser {
  id: string;
  current: boolean;
}
export interface KnownCompanion {
  name: string;
  face: string | null;
}
export interface LessonReply {
  number: number;
  of: number;
  title: string;
  step: number;
  steps: LessonStep[];
}
export interface LessonStep {
  table: Table;
  words: string;
  cards: string[];
  answer: string | null;
  wrong: {
    [k: string]: string;
  };
  keeps_score: boolean;
  offers_help: boolean;
}
export interface Line {
  number: number;
  kind: "chat" | "notice" | "reaction";
  seat: number | null;
  name: string | null;
  text: string;
  device: string | null;
}
export interface Link {
  url: string;
  qr: string;
}
export interface ListedClub {
  code: string;
  name: string;
  place: "member" | "moved" | "outside" | "refused" | "removed" | "waiting";
  members: number;
  tables: number;
  knocks: number;
  last: boolean;
  house_rules: HouseRules | null;
}
export interface ListedLesson {
  number: number;
  title: string;
  recap: string;
  step: number;
  finished: boolean;
}
export interface ListedParty {
  code: string;
  url: string;
  name: string;
  status: "finished" | "lobby" | "playing";
  cards: "phones" | "real";
  round: number;
  rounds: number;
  players: number;
  host: boolean;
  changed_at: number;
}
export interface ListedSeat {
  name: string;
  face: string | null;
  bot: boolean;
  mine: boolean;
}
export interface ListedTable {
  code: string;
  url: string;
  kind: KindInfo;
  game_name: string;
  game_number: number;
  status: "finished" | "lobby" | "playing";
  players: string[];
  seats: ListedSeat[];
  scores: number[];
  turn: string | null;
  your_turn: boolean;
  changed_at: number;
}
export interface Me {
  name: string;
  face: string | null;
  settings: {
    [k: string]: unknown;
  };
  companions: KnownCompanion[];
  browsers: KnownBrowser[];
  offer_recovery: boolean;
}
export interface Meetings {
  member: number;
  games: number;
  wins: number;
  losses: number;
}
export interface MemberSeason {
  partners: Meetings[];
  opponents: Meetings[];
  chart: SeasonChart;
}
export interface NameClaim {
  claim: number;
  player: number;
  word: string;
  refused: boolean;
}
export interface NewParty {
  name: string;
  cards?: "phones" | "real";
  format?: "ladder" | "pairs" | "progressive";
  rounds?: number;
  hands?: number;
  bye_points?: number | null;
  duplicate?: boolean;
  pace?: "fast" | "instant" | "normal" | "slow";
  options?: {
    [k: string]: unknown;
  };
  minutes?: number | null;
}
export interface Ok {
  type: "ok";
  id: string;
  hint?: Hint | null;
  link?: Link | null;
  seats?: number[] | null;
}
export interface Paragraph {
  text: string;
  cards: string[];
  ours: boolean;
}
/**
 * Never built: a broadcast joins the two parts as text.
 */
export interface Party {
  type: "party";
  code: string;
  status: "finished" | "lobby" | "playing";
  settings: PartySettings;
  round: number;
  round_over: boolean;
  players: PartyPlayer[];
  tables: PartyTable[];
  byes: number[];
  standings: PartyStanding[];
  prizes: PartyPrizes | null;
  ping_every: number;
  version: string;
  timer: PartyTimer | null;
  me: number | null;
  host: boolean;
  my_table: string | null;
  my_claim: NameClaim | null;
  replaced: number | null;
  claims: NameClaim[];
}
export interface PartySettings {
  name: string;
  cards: "phones" | "real";
  format: "ladder" | "pairs" | "progressive";
  rounds: number;
  hands: number;
  bye_points: number | null;
  duplicate: boolean;
  pace: "fast" | "instant" | "normal" | "slow";
  options: {
    [k: string]: number | boolean | string | null;
  };
  house_rules: string;
  minutes: number | null;
}
export interface PartyPlayer {
  id: number;
  name: string;
  face?: string | null;
  no_phone?: boolean;
  left?: boolean;
  partner?: number | null;
}
export interface PartyStanding {
  player: number;
  points: number;
  rank: number;
  loners: number;
  played: number;
  sat_out: number;
  moved: number;
}
/**
 * Player ids. Those who tie share a prize.
 */
export interface PartyPrizes {
  podium: number[];
  loners: number[];
  booby: number[];
}
export interface PartyTimer {
  left: number;
  seconds: number;
  ends_at: number;
}
export interface PartyInvite {
  code: string;
  url: string;
  qr: string;
  name: string;
}
export interface PartyLink {
  code: string;
  url: string;
}
/**
 * How far the unfinished tables on phones have got. Sent to hosts and boards.
 */
export interface PartyProgress {
  type: "progress";
  round: number;
  tables: TableProgress[];
}
export interface TableProgress {
  number: number;
  hand: number;
  hands: number;
  begun: boolean;
  waiting_for: number | null;
  away: number[];
  stood_in: number[];
}
export interface PartyRound {
  round: number;
  over: boolean;
  tables: PartyTable[];
  byes: number[];
  earned: [number, number][];
}
export interface PartyRounds {
  rounds: PartyRound[];
}
export interface Refused {
  type: "error";
  id: string | null;
  code: string;
  message: string;
}
export interface Pong {
  type: "pong";
}
export interface PastedList {
  lines: PastedName[];
  room_for: number;
}
export interface PastedName {
  line: number;
  text: string;
  name: string;
  verdict: "heading" | "in_party" | "new" | "repeat" | "unusable";
  reason: string;
}
export interface PuzzleLevel {
  number: number;
  name: string;
  detail: string;
  solved: number;
  answered: number;
}
export interface PuzzleLink {
  url: string;
}
export interface PuzzleProgress {
  date: string;
  todays_level: number;
  today: "missed" | "open" | "solved";
  streak: number;
  levels: PuzzleLevel[];
  level: number;
  to_rise: number | null;
}
export interface Question {
  table: Table;
  known: Known;
  level: number | null;
  level_name: string | null;
  number: number | null;
  day: string | null;
  explanation: Explanation | null;
}
export interface RulesPage {
  name: string;
  credit: string;
  sections: Section[];
  jokers: string[];
}
export interface Section {
  title: string;
  paragraphs: Paragraph[];
}
export interface SeasonReply {
  standings: ClubStanding[];
  season: SeasonSummary;
}
export interface Talk {
  type: "talk";
  lines: Line[];
}
export interface Sheet {
  game_number: number;
  hands: SheetHand[];
}
export interface SheetHand {
  hand_number: number;
  dealer: number;
  trump: string | null;
  maker: number | null;
  partner: number | null;
  alone: boolean;
  made: boolean | null;
  tricks: number[];
  points: number[];
  scores: number[];
  last_trick: Trick | null;
  headline: string;
  detail: string;
  moments: Moment[];
  verdict: string;
  players: Player[];
}
export interface SideScore {
  players: Player[];
  score: number | null;
  won: boolean;
}
export interface Story {
  game_name: string;
  goal: string;
  house_rules: string;
  sides: number[][];
  is_standard: boolean;
  jokers: string[];
  names: string[];
  mine: number[];
  hands: Chapter[];
  cast: Player[];
  me: number | null;
  standings: SideScore[];
  progress: ("abandoned" | "finished" | "playing") | null;
  started_at: number | null;
  kind: KindInfo | null;
  no_proof: string | null;
  warnings: string[];
}
export interface TableGame {
  number: number;
  game_name: string;
  started_at: number;
  progress: "abandoned" | "finished" | "playing";
  hands: number;
  standings: SideScore[];
}
export interface TableGames {
  games: TableGame[];
  has_more: boolean;
  tally: Tally[];
}
export interface TableLink {
  code: string;
  url: string;
}
