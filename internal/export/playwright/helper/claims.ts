/** Says which things are meant, as a `target` of the lock file does. A thing must meet every field. */
export interface Target {
  noun?: string; word?: string; called?: string; unquoted?: boolean;
  role?: string; name?: string; label?: string; placeholder?: string; beside?: string; text?: string;
  hint?: string; test_id?: string; attribute?: string; focused?: boolean; css?: string; after?: string; column?: string;
  has?: string; under?: string; mentions?: string;
  where?: Filter[]; nth?: number; near?: Target; within?: Target; touched?: boolean;
}

/** What a text or a quantity should be. */
export interface Test { match?: string; value?: string; and?: string; cased?: boolean }

/** One thing that may be so of a thing. */
export interface Filter extends Test {
  not?: boolean; state?: string; mood?: string; field?: string; attribute?: string; part?: string; has?: Claim; stands?: string; to?: Target;
}

/** A check of what the page shows, as an `expect` of the lock file. */
export interface Claim {
  quantifier?: 'some' | 'no' | 'every' | 'only' | 'count'; count?: Test; target?: Target; that?: Filter[];
  list?: { test: string; values?: string[]; match?: string; columns?: string[]; rows?: string[][]; by?: string };
  when?: 'now' | 'new'; known?: boolean; not?: boolean;
}

/** What the script in the page says of a claim. */
export interface Verdict { answer: 'yes' | 'no' | 'unsure'; why: string; seen: string; remedy?: string; matched?: string[] }

/** The script's wish to have a frame judge something first. */
export interface Referral { ask?: { key: string; frame: number; request: object }[] }

/** What a gesture must have brought about. With no key, it is about the field that last took input. */
export interface Result { key?: string; value?: string; typed?: string; state?: 'checked' | 'expanded'; wanted?: boolean; reaction?: boolean; drag?: boolean; drop?: boolean; departure?: boolean; arrival?: boolean }

/** What a routine in the page is to bring about. */
export interface Errand { job: 'choose' | 'unchoose' | 'enter' | 'seek' | 'uncover' | 'make way' | 'enter lost input'; key?: string; value?: string; options?: string[]; keys?: boolean; adds?: boolean; target?: Target }

/** One use of the mouse or the keyboard that a routine asks for. The last one finishes its job. */
export interface Move {
  move: 'click' | 'hover' | 'press' | 'type' | 'insert' | 'fill' | 'select' | 'wait' | 'settle';
  text?: string; times?: number; indexes?: number[]; spot?: { x: number; y: number }; last?: boolean;
}
