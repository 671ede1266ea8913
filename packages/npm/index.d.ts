/**
 * Runs features as `rote run` does. A test that fails is a result, so check `ok`.
 * It rejects with a RoteError if rote cannot run the tests.
 */
export function run(options?: RunOptions): Promise<RunResult>;

/**
 * Runs features, and yields what happens. The last event is `completed`, with the result.
 * Leaving the loop stops the run. It throws a RoteError if rote cannot run the tests.
 */
export function events(options?: Options): AsyncGenerator<RoteEvent, void, undefined>;

/** rote could not run the tests. The message is rote's own, with its remedy. */
export class RoteError extends Error {
  constructor(message: string, exitCode: number);
  /** 2 for bad input, and 3 for a problem with the set-up. */
  exitCode: number;
}

/** What you leave out comes from the environment and rote.yaml. */
export interface Options {
  /** A file, a folder or `file:line`, such as `features/cart.feature:12`. The default is the features folder. */
  featurePath?: string;
  baseUrl?: string;
  target?: 'rote' | 'playwright' | 'maestro';
  /** Only replay the lock files: compile and heal nothing. */
  frozen?: boolean;
  /** More flags: those of `rote run` for run(), and of `rote dashboard` for events(). No shell sees them. */
  args?: string[];
  /** The project's folder. */
  cwd?: string;
  /** Environment variables, on top of this process's. */
  env?: Record<string, string | undefined>;
  /** Stops the run as Ctrl-C does. Once rote has ended, the call fails with the signal's reason. */
  signal?: AbortSignal;
}

export interface RunOptions extends Omit<Options, 'featurePath'> {
  /** Files, folders or `file:line`, or one plan. The default is the features folder. */
  featurePath?: string | string[];
  /** A tag expression, such as `@smoke and not @slow`. */
  tags?: string;
  /** A regular expression for the names of scenarios. */
  name?: string;
}

export type Status = 'passed' | 'healed' | 'flaky' | 'failed' | 'blocked' | 'skipped';
export type RunStatus = Exclude<Status, 'skipped'> | 'interrupted';
/** Where a step's actions came from. `grammar` means a built-in step that was compiled in this run. */
export type Source = 'lock' | 'project' | 'grammar' | 'model';

export interface Verdict {
  /** True only if the exit code is 0. */
  ok: boolean;
  status: RunStatus;
  exitCode: number;
}

export interface RunResult extends Verdict {
  report: Report;
  /** What rote printed. */
  output: string;
}

/** The JSON report. docs/reports.md describes each field. */
export interface Report {
  version: 1;
  id?: number;
  started: string;
  duration_ms: number;
  exit_code: number;
  interrupted: boolean;
  fail_on_heal?: boolean;
  fail_on_flaky?: boolean;
  shard?: {
    index: number;
    total: number;
    digest: string;
    selected: number;
    own?: number[];
    batch?: string;
    faults?: string[];
    features?: { file: string; text: string }[];
  };
  heal_patch?: string;
  warnings?: string[];
  faults?: string[];
  summary: Record<Status | 'total', number>;
  usage: ReportUsage;
  scenarios: ReportScenario[];
}

export interface ReportUsage {
  model_calls: number;
  input_tokens: number;
  cached_tokens: number;
  cache_write_tokens: number;
  output_tokens: number;
  /** null if any call has no known price. */
  cost_usd: number | null;
}

export interface ReportScenario {
  file: string;
  line: number;
  feature: string;
  feature_line?: number;
  name: string;
  tags: string[];
  status: Status;
  started?: string;
  duration_ms: number;
  rerun?: string;
  notes?: string[];
  artifacts?: { trace?: string; video?: string };
  steps: ReportStep[];
  earlier_attempts?: ReportScenario[];
}

export interface ReportStep {
  line: number;
  keyword: string;
  text: string;
  table?: string[][];
  doc_string?: string;
  status: Status;
  source?: Source;
  duration_ms: number;
  actions?: string[];
  code?: string[];
  inferred?: boolean;
  usage?: ReportUsage;
  heals?: Heal[];
  screenshots?: string[];
  pictures?: Picture[];
  failure?: Failure;
}

export interface Failure {
  cause: string;
  expected?: string;
  seen?: string;
  page?: string;
  person?: string;
  candidates?: string[];
  violations?: string[];
  waited_ms?: number;
  waits?: { after_ms: number; state: string; checks: number }[];
  console?: string[];
  network?: string[];
  not_healed?: string;
  try?: string;
  rewordings?: string[];
  screenshot?: string;
}

export interface Heal {
  was: string;
  now: string;
  tier: 'likeness' | 'sentence' | 'model';
  screenshot?: string;
  wording?: string;
}

export interface Picture {
  path?: string;
  outcome: 'same' | 'different' | 'missing' | 'stored' | 'updated' | 'unstored';
  before?: string;
  after?: string;
  diff?: string;
}

/** An event of the HTTP API. docs/api.md describes each type. More types may be added. */
export type RoteEvent =
  | { type: 'started'; jobId: string; kind: string; title: string }
  | { type: 'phase'; phase: 'init' | 'plan' | 'replay' | 'ai' | 'complete' }
  | { type: 'cache_lookup'; file: string; classification: 'replay' | 'ai'; cacheStats: CacheStats; scenarios: Lookup[] | null }
  | { type: 'recorded'; runId: number }
  | { type: 'notice'; message: string; warning: boolean }
  | { type: 'test_started'; file: string }
  | (InScenario & { type: 'scenario_started'; name: string })
  | (InStep & { type: 'step_started'; cached: boolean })
  | (InStep & { type: 'ai_step_compiled'; step: Step; by: 'grammar' | 'model' })
  | (InStep & { type: 'step_healed'; step: Step })
  | (InStep & { type: 'step_finished'; step: Step })
  | (InScenario & { type: 'scenario_finished'; scenario: Scenario })
  | { type: 'replay_passed'; file: string }
  | { type: 'replay_failed'; file: string }
  | (FileResult & { type: 'test_completed' })
  | { type: 'error'; message: string }
  | { type: 'completed'; result: Result };

export interface InScenario {
  file: string;
  scenarioLine: number;
}

export interface InStep extends InScenario {
  /** The step's place in its scenario, from 0. */
  index: number;
}

/** Which steps of a scenario are in the lock file. */
export interface Lookup {
  line: number;
  steps: { line: number; cached: boolean }[];
}

export interface Result extends Verdict {
  runId?: number;
  error?: string;
  durationMs: number;
  cacheStats: CacheStats;
  usage: { modelCalls: number; inputTokens: number; cachedTokens: number; outputTokens: number; costUsd: number | null };
  tests: FileResult[];
}

export interface FileResult {
  file: string;
  status: Status | 'interrupted';
  /** Empty if no step ran. */
  via: Source | '';
  cacheStats: CacheStats;
}

/** Counts of steps. Hits were in the lock file when the run began. */
export type CacheStats = Record<'total' | 'hits' | 'misses' | 'byGrammar' | 'byModel' | 'healed', number>;

export interface Scenario {
  title: string;
  file: string;
  line: number;
  status: Status;
  durationMs: number;
  steps: Step[];
  trace?: string;
  video?: string;
}

export interface Step {
  title: string;
  line: number;
  status: Status;
  source?: Source;
  inferred?: boolean;
  durationMs: number;
  code?: string;
  error?: { message: string; expected?: string; seen?: string; page?: string; person?: string; screenshot?: string };
  heals?: Heal[];
  proposal?: string;
  pictures?: Picture[];
}
