import * as fs from 'node:fs';
import { createRequire } from 'node:module';
import * as path from 'node:path';
import { test as baseTest } from '@playwright/test';
import type { Frame, TestInfo } from '@playwright/test';
import type { Target } from './claims';
import { COMPARISON, settings } from './generated';
import { projectFile } from './project';
import { Blocked, NotSo, env, fromEnvironment } from './values';
import { HORIZON, describe } from './watcher';
import type { Watcher } from './watcher';

/** What a picture is of, as a `picture` of the lock file. With no target it is the whole page. */
export interface Subject { target?: Target; without?: Target[] }

interface Look { png: Buffer; variant: string; unfit: string }
interface Box { x: number; y: number; width: number; height: number }
type Difference = { seen: string; diff: string } | null;

/** The comparison of rote's own runs, by the Playwright that runs this file. */
function differenceBetween(before: Buffer, after: Buffer): Difference {
  if (before.equals(after)) return null;
  const module = { exports: (..._: unknown[]): Difference => null };
  new Function('module', COMPARISON)(module);
  try {
    const fromPlaywright = createRequire(createRequire(fs.realpathSync(process.argv[1])).resolve('playwright/package.json'));
    return module.exports((name: string) => fromPlaywright(`playwright-core/${name}`), before, after);
  } catch (error) {
    throw new Blocked(`The pictures could not be compared. The stored one may be damaged: ${(error as Error).message}`);
  }
}

/** The spans of a frame's texts that hold a value from the environment. */
async function secretSpans(ui: Watcher, frame: Frame): Promise<number[][]> {
  for (const name of settings.pictures.variables) if (name in process.env) env(name);
  const text = await ui.ask<string>(frame, 'shownTexts') ?? '';
  return [...fromEnvironment].map((secret) => secret.trim()).filter((secret) => secret.length > 2).flatMap((secret) => {
    // As in rote, a short one counts only as a whole word.
    const edge = secret.length < 8 ? '(?:(?<![a-zA-Z0-9])|(?![a-zA-Z0-9]))' : '';
    return [...text.matchAll(new RegExp(edge + secret.replace(/[^\w\s]/g, '\\$&') + edge, 'g'))].map(({ index }) => [index, index + secret.length]);
  });
}

function variantOf(ui: Watcher, screen: string): string {
  const { width = 0, height = 0 } = ui.page.viewportSize() ?? {};
  const isRemote = baseTest.info().project.use.connectOptions ?? process.env.PW_TEST_CONNECT_WS_ENDPOINT;
  const platform = isRemote ? 'remote' : process.platform.replace('win32', 'windows');
  return [ui.context.browser()?.browserType().name(), platform, `${width}x${height}${screen}`, settings.pictures.locale].filter(Boolean).join('-').toLowerCase();
}

/** Takes the first reading of a part that finds anything, and what is in the subject before what is not. */
async function leaveOut(ui: Watcher, readings: Target[], within?: Target): Promise<boolean> {
  for (const target of [...readings.flatMap((one) => (within && !one.within ? [{ ...one, within }] : [])), ...readings]) {
    if ((await ui.search('read', { target, one: true, want: 'left out', purpose: 'search' })).matches.length) return true;
  }
  return false;
}

async function photograph(ui: Watcher, { target, without = [] }: Subject): Promise<Look> {
  const [main, keepsMouse] = [ui.page.mainFrame(), ui.hovers];
  const none = (fault: string, mayPass = true) => new Blocked(`No picture can be taken of ${describe(target)}: ${fault}.`, !mayPass);
  const frame = target ? (await ui.readOne({ target, want: 'subject', purpose: 'search' })).frame : main;
  for (const part of without) if (!await leaveOut(ui, [part], target)) throw none(`${describe(part)}, which the picture should leave out, is not on the page`);
  for (const readings of settings.pictures.leftOut) await leaveOut(ui, readings, target);
  for (const one of ui.frames()) await ui.ask(one, 'holdStill', { secrets: await secretSpans(ui, one), keepsMouse });
  const pose = await ui.ask<{ box: Box; unfit: string; fault?: string; mayPass?: boolean }>(frame, 'poseSubject', { status: ui.status(), keepsMouse });
  if (pose?.fault) throw none(pose.fault, pose.mayPass ?? false);
  const origin = frame === main ? null : await (await frame.evaluateHandle(() => document.documentElement)).boundingBox();
  const view = pose && await ui.ask<{ clip: Box; fullPage: boolean; screen: string }>(main, 'clipOf', { box: pose.box, origin });
  if (!view) throw none('the page is still navigating');
  const png = await ui.page.screenshot({ clip: view.clip, fullPage: view.fullPage, scale: 'css', caret: 'initial', timeout: Math.max(settings.timeout, 30_000) });
  return { png, variant: variantOf(ui, view.screen), unfit: pose.unfit };
}

/** Returns a look that is the wanted one, or that the page has given twice in a row. */
async function steadyLook(ui: Watcher, subject: Subject, wanted: (look: Look) => Buffer): Promise<Look> {
  let last: Buffer | undefined;
  for (let n = 0; n < 3; n++) {
    let heldStill = true;
    const look = await photograph(ui, subject).finally(async () => {
      for (const frame of ui.frames()) heldStill = Boolean(await ui.ask<boolean>(frame, 'endSitting')) && heldStill;
    });
    if (heldStill && [wanted(look), last].some((other) => other && !differenceBetween(other, look.png))) return look;
    last = heldStill ? look.png : undefined;
    await ui.settle(HORIZON.absence);
  }
  throw new Blocked(`No picture can be taken of ${describe(subject.target)}: it keeps changing.`, false);
}

function readPicture(file: string): Buffer {
  if (!fs.existsSync(projectFile(file))) throw new Blocked(`There is no baseline picture for this browser and platform.\nTry: rote run, and committing ${file}`);
  const data = fs.readFileSync(projectFile(file));
  if (data.toString('latin1', 0, 23) === 'version https://git-lfs') throw new Blocked(`${file} is a Git LFS pointer, not the picture itself.\nTry: git lfs pull`);
  return data;
}

/** One test's pictures. They are the files that rote keeps beside the feature, and nothing here writes one. */
class Album {
  private readonly counts = new Map<string, number>();
  /** What each subject has last been seen to look like. */
  private readonly looks = new Map<string, Buffer>();
  /** The PNGs of the last try, if that has found a difference. */
  private images: Record<string, Buffer> = {};

  /** One try at the next picture whose path starts with stem. */
  async affirm(ui: Watcher, stem: string, subject: Subject): Promise<void> {
    const nth = (this.counts.get(stem) ?? 0) + 1;
    const fileOf = ({ variant }: Look) => `${stem}${nth > 1 ? `_${nth}` : ''}@${variant}.png`;
    this.images = {};
    const look = await steadyLook(ui, subject, (one) => readPicture(fileOf(one)));
    const before = readPicture(fileOf(look));
    const difference = differenceBetween(before, look.png);
    if (!difference) return void this.looks.set(JSON.stringify(subject), look.png);
    this.images = { expected: before, actual: look.png, diff: Buffer.from(difference.diff, 'base64') };
    throw new NotSo(`${describe(subject.target)} does not look as before.\nExpected: the baseline picture ${fileOf(look)}\nSeen: ${difference.seen}`);
  }

  /** Ends the tries at a picture. Playwright's report shows files with these names side by side. */
  turn(stem: string, isCondition: boolean): void {
    this.counts.set(stem, (this.counts.get(stem) ?? 0) + 1);
    for (const [which, png] of Object.entries(isCondition ? {} : this.images)) {
      const name = `${path.basename(stem)}-${which}.png`;
      fs.writeFileSync(baseTest.info().outputPath(name), png);
      baseTest.info().attachments.push({ name, path: baseTest.info().outputPath(name), contentType: 'image/png' });
    }
  }

  hasSeen = (subject: Subject): boolean => this.looks.has(JSON.stringify(subject));

  /** One try at comparing with what an earlier step has seen. */
  async lookBack(ui: Watcher, subject: Subject, differs: boolean): Promise<void> {
    const before = this.looks.get(JSON.stringify(subject));
    if (!before) throw new Blocked(`No earlier step took a picture of ${describe(subject.target)}, so there is nothing to compare with.`);
    const { png, unfit } = await steadyLook(ui, subject, () => before);
    if (Boolean(differenceBetween(before, png)) !== differs) throw new NotSo(`${describe(subject.target)} ${differs ? 'looks as before' : 'does not look as it did earlier in this test'}.`);
    if (differs && unfit) throw new Blocked(`${describe(subject.target)} looks different, but that proves nothing, because ${unfit}.`, false);
  }
}

const albums = new WeakMap<TestInfo, Album>();

export const albumOfTest = (): Album => albums.get(baseTest.info()) ?? albums.set(baseTest.info(), new Album()).get(baseTest.info())!;
