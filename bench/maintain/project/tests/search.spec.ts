import { test, expect } from '@playwright/test';

test.describe('Search', () => {
  test.beforeEach(async ({ page }) => {
    await page.goto('/');
  });

  test('narrows the catalogue', async ({ page }) => {
    await page.getByLabel('Search').fill('mint');
    await expect(page.getByRole('heading', { level: 2 })).toHaveText(['Moroccan Mint', 'Peppermint']);
  });
});
