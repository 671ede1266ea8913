import { test, expect } from '@playwright/test';

test('a discount code takes 10% off', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('article').filter({ hasText: 'Sencha' }).getByRole('button', { name: 'Add to cart' }).click();
  await expect(page.getByText('Added Sencha')).toBeVisible();
  await page.getByRole('link', { name: 'Cart' }).click();
  await page.getByLabel('Discount code').fill('STEEP10');
  await page.getByRole('button', { name: 'Apply' }).click();
  await expect(page.locator('#total')).toHaveText('€9.90');
});
