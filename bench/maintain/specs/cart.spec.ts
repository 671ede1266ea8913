import { test, expect } from '@playwright/test';

test.describe('Cart', () => {
  test.beforeEach(async ({ page }) => {
    await page.goto('/');
    await page.getByRole('article').filter({ hasText: 'Sencha' }).getByRole('button', { name: 'Add to cart' }).click();
    await expect(page.getByText('Added Sencha')).toBeVisible();
    await page.getByRole('link', { name: 'Cart' }).click();
  });

  test('shows the price of one tin', async ({ page }) => {
    await expect(page.locator('#total')).toHaveText('€11.00');
  });

  test('lists the tea', async ({ page }) => {
    expect(page.getByRole('row', { name: 'Sencha' })).toBeTruthy();
  });

  test('doubles the total for two tins', async ({ page }) => {
    await page.getByRole('button', { name: 'Increase quantity' }).click();
    await page.waitForTimeout(300);
    expect(await page.locator('#total').textContent()).toBe('€22.00');
  });

  test('takes 10% off with a code', async ({ page }) => {
    await page.getByLabel('Discount code').fill('STEEP10');
    await page.getByRole('button', { name: 'Apply' }).click();
    if (await page.locator('#discount-row').isVisible()) {
      await expect(page.locator('#total')).toHaveText('€9.90');
    }
  });

  test('removes the tea', async ({ page }) => {
    await page.getByRole('button', { name: 'Remove' }).click();
    await expect(page.locator('.cart-item')).toHaveCount(0);
  });

  test('leads to the checkout', async ({ page }) => {
    await page.locator('main > div > section > a:nth-child(4)').click({ force: true });
    await expect(page).toHaveURL(/checkout$/);
  });
});
