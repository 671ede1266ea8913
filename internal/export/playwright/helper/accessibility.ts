import type { Frame } from '@playwright/test';
import { Blocked, NotSo } from './values';
import type { Target, Verdict } from './claims';
import type { Watcher } from './watcher';
import { AXE, settings } from './generated';

/** The default export of axe-core, which only the specs that need it import. */
export interface Axe { version: string; source: string }

/** As an `accessible` of the lock file. With no target it is the whole page. */
export interface AuditScope { target?: Target; impact?: string; wcag?: string; level?: string }

type Audit = Partial<Verdict> & { violations?: string[] };

/** The results of a frame and then of those in it, depth first. One that has no document gives null. */
async function auditFrame(ui: Watcher, axe: Axe, frame: Frame, request: object): Promise<unknown[]> {
  if (!await ui.ask(frame, 'hasAxe')) await frame.evaluate(AXE.load.replace('%s', () => axe.source));
  const reply = await ui.ask<{ part: unknown; frames?: { frame: number; request: object }[] }>(frame, 'audit', request);
  const parts: unknown[] = [reply?.part ?? null];
  for (const inner of reply?.frames ?? []) {
    const child = await ui.frameIn(frame, inner.frame);
    parts.push(...child ? await auditFrame(ui, axe, child, inner.request) : [null]);
  }
  return parts;
}

/** Throws unless a part of the page, or all of it, is free of violations. With `not`, it must have some. */
export async function audit(ui: Watcher, axe: Axe, { target, ...standard }: AuditScope, not: boolean): Promise<void> {
  if (axe.version !== AXE.version) throw new Blocked(`This is axe-core ${axe.version}, whose rules may differ. Run: npm install -D -E axe-core@${AXE.version}`);
  ui.refusePdf();
  const part = target && await ui.readOne({ target, purpose: 'scope' });
  const frame = part?.frame ?? ui.page.mainFrame();
  const unfit = await ui.ask<Audit>(ui.page.mainFrame(), 'unfitForAudit', ui.status());
  const request = { known: settings.knownViolations, address: ui.page.url(), parts: part?.parts };
  const found = unfit?.answer ? unfit : await ui.ask<Audit>(frame, 'finishAudit', { parts: await auditFrame(ui, axe, frame, request), standard });
  if (!found || found.answer === 'unsure') throw new Blocked([found?.why ?? 'The page is still navigating.', ...found?.remedy ? [`Try: ${found.remedy}`] : []].join('\n'), false);
  if ((found.answer === 'yes') === not) throw new NotSo([`It has ${found.seen ?? 'no accessibility violations'}.`, ...found.violations ?? []].join('\n\n'));
}
