import { events, run, RoteError } from '@rote-dev/rote';

const { report } = await run({ featurePath: ['features'], tags: '@smoke', signal: AbortSignal.timeout(1000) });
export const causes: (string | undefined)[] = report.scenarios.flatMap((s) => s.steps.map((step) => step.failure?.cause));

for await (const event of events({ target: 'playwright' })) {
  if (event.type === 'completed' && !event.result.ok) throw new RoteError(event.result.status, event.result.exitCode);
  // @ts-expect-error Only some events have a step.
  event.step;
}

// @ts-expect-error Only run() selects by tag.
events({ tags: '@smoke' });
