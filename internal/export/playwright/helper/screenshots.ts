import type { Frame, Locator, Page, TestInfo } from '@playwright/test';
import { fromEnvironment } from './values';

const signsOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** The fields and texts of a frame that show one of the values, however they are spaced. */
async function placesOfSecrets(frame: Frame, secrets: string[]): Promise<Locator[]> {
  const fields = frame.locator('input:not([type=password]), textarea');
  const values = await fields.evaluateAll((all) => all.map((field) => (field as HTMLInputElement).value));
  const holdsOne = (value: string) => secrets.some((secret) => signsOf(value) === secret || (secret.length > 3 && signsOf(value).includes(secret)));
  const inText = secrets.filter((secret) => secret.length > 2).map((secret) => new RegExp(`(^|[^a-z0-9])${[...secret].join('[^a-z0-9]*')}($|[^a-z0-9])`, 'i'));
  return [...values.flatMap((value, i) => (holdsOne(value) ? [fields.nth(i)] : [])), ...inText.map((pattern) => frame.getByText(pattern))];
}

/** Stands in for Playwright's screenshot of a failure, which cannot cover anything. The config asks for it. */
export async function attachCoveredScreenshot(page: Page, info: TestInfo): Promise<void> {
  if (!info.config.metadata.coveredScreenshots) return;
  const secrets = [...fromEnvironment].map(signsOf).filter(Boolean);
  const shown = page.context().pages().at(-1) ?? page;
  const take = async () => {
    const mask = secrets.length ? (await Promise.all(shown.frames().filter((frame) => frame.url()).map((frame) => placesOfSecrets(frame, secrets)))).flat() : [];
    const file = info.outputPath('test-failed.png');
    await shown.screenshot({ path: file, mask, maskColor: '#404040', caret: 'initial' });
    info.attachments.push({ name: 'screenshot', path: file, contentType: 'image/png' });
  };
  // A page that hangs, or is behind a dialog, gives no picture. The failure stands without one.
  await Promise.race([take().catch(() => {}), new Promise((done) => setTimeout(done, 5000).unref())]);
}
