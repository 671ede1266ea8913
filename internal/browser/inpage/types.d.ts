/** A stored target, as package action writes it, with its values expanded. */
interface Target {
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
}

/** What to look for, and what to tell about each match. */
interface Query {
  target?: Target;
  /** The target stands for one element, so matches behind a modal give way. */
  one?: boolean;
  /** Elements that cannot be seen match too. */
  hidden?: boolean;
  /** Only these elements may match. */
  among?: number[];
  want?: 'text' | 'states' | 'attribute' | 'table' | 'items' | 'options' | 'group';
  /** The attribute's name, or which text to read. */
  detail?: string;
  /** Only texts that could be a message of this mood are read. */
  mood?: string;
}

interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A timer, request or frame callback that has not ended. */
interface Task {
  label: string;
  signature: string;
  /** Of a timer, in ms. */
  delay: number;
  /** Polling and heartbeats, which nobody waits for. */
  background: boolean;
  request?: 'read' | 'write';
  /** It began after an action, and not while the page loaded. */
  acted: boolean;
  /** It is, or follows from, a request that failed. */
  failed: boolean;
  /** When to stop waiting for something that may never end. */
  expires: number;
  /** It is, or follows from, an interval or a loop. */
  periodic: boolean;
  /** When a timer that fires once will do so. */
  due?: number;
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
