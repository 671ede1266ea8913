import { defineConfig } from '@playwright/test';
import fs from 'node:fs';
import path from 'node:path';

function findChromium(): string {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  for (const name of ['chromium', 'chromium-browser', 'google-chrome']) {
    for (const dir of (process.env.PATH ?? '').split(path.delimiter)) {
      if (fs.existsSync(path.join(dir, name))) return path.join(dir, name);
    }
  }
  throw new Error('No Chromium on PATH; set CHROMIUM to its executable');
}

if (!process.env.BASE_URL) throw new Error('Set BASE_URL to the address that serve.mjs prints');

export default defineConfig({
  testDir: 'reference',
  outputDir: 'node_modules/.cache/test-results',
  workers: 1,
  retries: 0,
  reporter: 'list',
  use: {
    baseURL: process.env.BASE_URL,
    viewport: { width: 1280, height: 720 },
    launchOptions: { executablePath: findChromium() },
  },
});
