// Runs in a project that has the packages installed. APP is the address of the example site.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { events, run, RoteError } from '@rote-dev/rote';

const baseUrl = process.env.APP;
const noBrowser = { ROTE_BROWSER_PATH: '/no/such/browser' };

/** Leaves a real value for tsc to check against the package's types. */
function keepAs(type, value) {
  fs.writeFileSync(`${type.replace(/\W/g, '')}.cts`,
    `import type * as rote from '@rote-dev/rote';\nexport const value: rote.${type} = ${JSON.stringify(value, null, 2)};\n`);
}

async function all(stream) {
  const seen = [];
  for await (const event of stream) seen.push(event);
  return seen;
}

const refusal = (exitCode, message) => (error) => {
  assert.ok(error instanceof RoteError, error);
  assert.match(error.message, message);
  assert.equal(error.exitCode, exitCode);
  return true;
};

const noChildIsLeft = async () => {
  await new Promise(setImmediate);
  await new Promise(setImmediate); // a handle closes at the end of a turn
  assert.ok(!process.getActiveResourcesInfo().includes('ProcessWrap'));
};

test('CommonJS gets the same functions', () => {
  assert.deepEqual(createRequire(import.meta.url)('@rote-dev/rote'), { events, run, RoteError });
});

test('a passing run is ok, and no shell sees its options', async () => {
  const result = await run({ baseUrl, name: "It's \\$\\(open\\)" });
  assert.deepEqual([result.ok, result.status, result.exitCode, result.report.summary.passed], [true, 'passed', 0, 1]);
});

test('a failing test is a result', async () => {
  const result = await run({ baseUrl, featurePath: ['features'], tags: '@fails' });
  assert.deepEqual([result.ok, result.status, result.exitCode], [false, 'failed', 1]);
  assert.match(result.output, /FAIL.*Coffee/);
  assert.ok(fs.existsSync(result.report.scenarios[1].steps[1].failure.screenshot));
  keepAs('RunResult', result);
  keepAs('Report', JSON.parse(fs.readFileSync(process.env.FULL_REPORT, 'utf8')));
});

test('events tell of each step, and end with the result', async () => {
  const seen = await all(events({ baseUrl, args: ['--workers', '1'] }));
  assert.deepEqual(seen.filter((e) => e.type === 'step_finished').map((e) => e.step.status), ['passed', 'passed', 'passed', 'failed']);
  const { type, result } = seen.at(-1);
  assert.deepEqual([type, result.ok, result.status, result.exitCode], ['completed', false, 'failed', 1]);
  keepAs('RoteEvent[]', seen);
  await noChildIsLeft();
});

for (const [name, call] of [['run', run], ['events', (options) => all(events(options))]]) {
  test(`${name} rejects with rote's message if it cannot run the tests`, async () => {
    await assert.rejects(call({ baseUrl, featurePath: 'absent.feature' }), refusal(2, /absent\.feature/));
    await assert.rejects(call({ baseUrl, featurePath: '--help' }), refusal(2, /--help/));
    await assert.rejects(call({ baseUrl, args: ['--frozn'] }), refusal(2, /unknown flag: --frozn/));
    await assert.rejects(call({ baseUrl, frozn: true }), refusal(2, /no option "frozn"/));
    await assert.rejects(call({ baseUrl, args: ['--help'] }), refusal(3, /no result/));
    await assert.rejects(call({ baseUrl, env: noBrowser }), refusal(3, /ROTE_BROWSER_PATH names no program/));
    await assert.rejects(call({ baseUrl, cwd: 'absent' }), refusal(3, /cannot start in absent/));
    await assert.rejects(call({ baseUrl, signal: AbortSignal.abort() }), { name: 'AbortError' });
  });
}

test('an aborted run writes its reports first', async () => {
  const controller = new AbortController();
  const running = run({ baseUrl, featurePath: 'hang.feature', args: ['--timeout', '5m', '--report', 'json=aborted.json'], signal: controller.signal });
  await Promise.race([running, fetch(`${baseUrl}/hanging`)]);
  controller.abort();
  await assert.rejects(running, { name: 'AbortError' });
  assert.equal(JSON.parse(fs.readFileSync('aborted.json', 'utf8')).interrupted, true);
});

test('aborting or leaving the events ends rote', async () => {
  const controller = new AbortController();
  await assert.rejects(async () => {
    for await (const event of events({ baseUrl, signal: controller.signal })) if (event.type === 'phase') controller.abort();
  }, { name: 'AbortError' });
  for await (const event of events({ baseUrl })) if (event.type === 'step_started') break;
  await noChildIsLeft();
});
