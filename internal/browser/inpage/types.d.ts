/** A query, as package meaning writes it, with its values expanded. */
interface Target {
  noun?: string;
  word?: string;
  unquoted?: boolean;
  under?: string;
  where?: Filter[];
  role?: string;
  name?: string;
  label?: string;
  placeholder?: string;
  beside?: string;
  text?: string;
  called?: string;
  hint?: string;
  test_id?: string;
  attribute?: string;
  focused?: boolean;
  touched?: boolean;
  css?: string;
  after?: string;
  column?: string;
  has?: string;
  mentions?: string;
  nth?: number;
  near?: Target;
  within?: Target;
}

/**
 * Something that a target matched. Most are one element; a section under a
 * heading, or the value after a caption, is a run of nodes.
 */
interface Found {
  el: Element;
  parts: Node[];
  /** How many characters of caption stand before the value in its text. */
  skip?: number;
  /** Its text, where that is only a part of a run, or is no longer on the page. */
  text?: string;
  /** Where in its element's text some words stand. */
  at?: number;
  /** Why it only may be what is meant. */
  doubt?: string;
  /** It goes by the app's noun only because the place repeats it. */
  assumed?: boolean;
  rank?: number;
  /** The stored queries that say how it bears its name. */
  forms?: Target[];
  /** It is one value: a cell, or what a caption introduces. */
  single?: boolean;
  /** It is one of a column's cells. */
  plural?: boolean;
  /** It is a row, a list item or a card, and `group` is its list. */
  item?: boolean;
  group?: Element;
  /** The name is only a part of the item's own. */
  longer?: boolean;
  /** Its markup may be repeated by the elements in it. */
  nested?: boolean;
  /** Of a whole column. */
  cells?: Found[];
  /** Of a section. */
  title?: Element;
  /** It is a message. One that is gone has its mood with it. */
  notice?: boolean;
  mood?: string;
}

type Purpose = 'click' | 'pick' | 'fill' | 'choose' | 'toggle' | 'upload' | 'look' | 'read' | 'search' | 'scope';

/** What to look for, and what to tell about each match. */
interface Question {
  target?: Target;
  purpose?: Purpose;
  /** The target stands for one thing, so only those that fit best match. */
  one?: boolean;
  /** Elements that cannot be seen match too. */
  hidden?: boolean;
  /** Only these elements may match. */
  among?: number[];
  want?: 'text' | 'states' | 'attribute' | 'group' | 'facts' | 'subject' | 'left out';
  /** The attribute's name. */
  detail?: string;
  /** Of a claim: its time and its filters, and the messages that are outside the page. */
  when?: string;
  that?: Filter[];
  offPage?: Notice[];
  singly?: boolean;
  /** The step gives the text of its message. */
  told?: boolean;
  /** Set by the search, when the thing that the target is next to is not there. */
  lacksNeighbour?: boolean;
}

interface Bearing { closeness: number; doubt?: string; forms?: Target[] }

interface Notice { text: string; mood: string }

/** The types from here to Claim are those of package meaning. */
interface Test { match?: string; value?: string; and?: string; cased?: boolean; order?: Order }

/** Whether a date in figures has its day first. With no dayFirst, nothing says. */
interface Order { dayFirst?: boolean; isSure?: boolean }

/** A date in a text. Its days are as in "2030-01-31", and likely is empty where none is to be preferred. */
interface WrittenDay { text: string; at: number; likely: string; possible: string[]; hasYear: boolean; why?: string }

/** An entry of rote.yaml. */
interface KnownViolation { rule: string; page?: string; element?: string }

/** What to audit: some elements, or what axe has said of a frame, or else the page. */
interface AuditRequest { known?: KnownViolation[] | null; address: string; parts?: number[]; context?: object }

interface Almanac { months: Map<string, number>; patterns: RegExp[]; trimmings: RegExp }

/** When a timer fires next. The app knows it by its first id, whatever id it has now. */
interface Alarm { id: number; at: number; reset(left: number, cause?: Task): void }

interface Filter extends Test {
  not?: boolean;
  state?: string;
  mood?: string;
  field?: string;
  attribute?: string;
  part?: string;
  has?: Claim;
  stands?: string;
  to?: Target;
}

interface List { test: string; values?: string[]; match?: string; columns?: string[]; rows?: string[][]; by?: string }

interface Claim {
  quantifier?: 'some' | 'no' | 'every' | 'only' | 'count';
  count?: Test;
  target?: Target;
  that?: Filter[];
  list?: List;
  when?: string;
  known?: boolean;
  not?: boolean;
}

/** What the evaluator is asked. A frame is asked only to `gather` its things, or for its `text`. */
interface Hearing {
  claim: Claim;
  gather?: boolean;
  text?: boolean;
  offPage?: Notice[] | null;
  /** What the last action has opened outside the page. */
  opened?: 'dialog' | 'tab' | '';
  status?: number;
  known?: string[] | null;
  hurried?: boolean;
  answers?: Record<string, unknown>;
}

/** What a claim needs to know of one thing. It can cross from a frame. */
interface Finding {
  /** Whether it is meant, and whether it is as the claim says. */
  meant: number;
  holds: number;
  /** For each thing that a list wants, whether this is it. */
  fits?: number[];
  /** What it is sorted by. */
  key?: string;
  rank: number;
  group: number;
  what: string;
  seen: string;
  why?: string;
}

interface Quantity {
  /** In the smallest unit, once for each way to read it. */
  values: number[];
  written: number[];
  unit: string;
  /** The word after an amount, as in "$5 monthly". */
  note?: string;
  /** It is rounded, as "4.5k" is. */
  rough?: boolean;
  isDate?: boolean;
  text: string;
}

interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A timer, request or frame callback that has not ended. */
interface Task {
  alarm?: Alarm;
  label: string;
  signature: string;
  /** Of a timer, in ms. */
  delay: number;
  /** Polling and heartbeats, which nobody waits for. */
  background: boolean;
  request?: 'read' | 'write';
  /** It began after an action, and not while the page loaded. */
  acted: boolean;
  /** It is, or follows from, work that began before the first input. */
  opening: boolean;
  /** It is, or follows from, a request that failed. */
  failed: boolean;
  /** When to stop waiting for something that may never end. */
  expires: number;
  /** It is, or follows from, an interval or a loop. */
  periodic: boolean;
  /** When a timer that fires once will do so. */
  due?: number;
  began: number;
  /** The count of actions when it, or the work that it follows from, began. */
  action: number;
  /** The nearest request that it follows from, or itself, with how many of its like came before that. */
  after?: { label: string; signature: string; rounds: number };
  /** It repeats the request whose answer led to it, as a long poll does. */
  askedAgain?: boolean;
  /** It is a request that is no longer waited for, and has not shown itself to be a long poll. */
  held?: boolean;
  /** The browser itself does it, so it will end. */
  local?: boolean;
  exchange?: Exchange;
}

/** A socket or a worker. */
interface Channel {
  name: string;
  isWorker: boolean;
  /** The kinds of message that have come with none sent, and those sent with no reply. */
  unasked: Set<string>;
  unanswered: Set<string>;
  /** The last message sent. */
  task?: Task;
  /** The last message heard was a reply. */
  wasAsked?: boolean;
}

/** A message sent, and the replies so far. */
interface Exchange {
  channel: Channel;
  kind: string;
  kinds: Set<string>;
  lastHeard?: number;
  /** When the last reply of a new kind came. */
  lastNews?: number;
  /** The page showed an outcome before the first reply. */
  isOptimistic?: boolean;
}

interface MessageRecord {
  text: string;
  mood: string;
  shown: boolean;
  /** The number of the action after which it came up. */
  raised: number;
  parent: Element | null;
  /** The live region that it was put in, when it is no message by itself. */
  region: Element | null;
}

/** What a routine is to do, and how long it may wait for anything, in ms. */
interface Errand {
  job: 'choose' | 'unchoose' | 'enter' | 'seek' | 'seek in windows' | 'uncover' | 'make way' | 'enter lost input';
  patience: number;
  key?: string;
  value?: string;
  options?: string[];
  keys?: boolean;
  adds?: boolean;
  target?: Target;
  purpose?: Purpose;
}

/** One use of the mouse or the keyboard. Its element is kept as "hand". */
interface Move {
  move: 'click' | 'hover' | 'press' | 'type' | 'insert' | 'fill' | 'select' | 'wait' | 'settle';
  text?: string;
  times?: number;
  indexes?: number[];
  spot?: { x: number; y: number };
  /** It finishes the job, so it may well lead to another page. */
  last?: boolean;
}

type Routine<T> = Generator<Move, T, void>;

/** The box of an element at one time. */
interface Sighting { box: string; time: number }

/** A wording that finds one element alone. See bind.Way. */
interface Way {
  target: Target;
  sighted: Sighted[];
}

interface Sighted {
  query: Target;
  thing: object;
}

/** A file, as the Go package `document` reads it. */
interface FileDocument { kind: string; text?: string; sheets?: FileSheet[]; names?: string[]; separator?: string; unseen?: string; gap?: string; guessed?: boolean }

interface FileSheet { name?: string; rows?: string[][]; hides?: boolean; hidesColumns?: boolean }

/** What is claimed of a file, as `meaning.Contents`. */
interface FileContents { sheet?: string; contains?: string; cased?: boolean; row?: string[]; empty?: boolean; of?: string; list?: List; count?: Test; not?: boolean }
