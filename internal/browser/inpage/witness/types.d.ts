/** Something that a person has done, as package browser gets it. */
interface Deed {
  /** A deed that comes again under its id takes its own place. */
  id: string;
  /** The action's name in a lock file. A deed with none only takes back those that it replaces. */
  kind?: string;
  /** The action's fields, but for its targets. */
  action?: Record<string, unknown>;
  /** The ways to its element, and to where that is dragged. */
  ways?: Way[];
  to?: Way[];
  /** The element, for a message. */
  what?: string;
  replaces?: string[];
  /** It is known that no sentence says it. */
  unsaid?: boolean;
  /** How often it is done, if more than once. */
  times?: number;
  /** Its value was typed into a password field. */
  secret?: boolean;
  files?: { name: string; data?: string }[];
}

/** What the bar shows. */
interface BarState {
  steps: string[];
  count: number;
  offers: string[];
  note: string;
  picking: boolean;
}
