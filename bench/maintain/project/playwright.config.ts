import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'tests',
  timeout: 30_000,
  workers: 2,
  use: {
    baseURL: process.env.SHOP_URL,
    actionTimeout: 5_000,
    launchOptions: { executablePath: process.env.ROTE_BROWSER_PATH },
  },
});
