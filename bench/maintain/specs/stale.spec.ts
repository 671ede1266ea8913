import { test, expect, type Page } from '@playwright/test';

async function openCartWith(page: Page, tea: string) {
  await page.goto('/');
  await page.getByRole('article').filter({ hasText: tea }).getByRole('button', { name: 'Add to basket' }).click();
  await expect(page.getByText(`Added ${tea}`)).toBeVisible();
  await page.getByRole('link', { name: 'Cart' }).click();
}

test('the cart adds up', async ({ page }) => {
  await openCartWith(page, 'Earl Grey');
  await page.locator('button.qty-plus').click();
  await expect(page.locator('#grand-total')).toHaveText('€17.00');
});

test('the last tea can be removed', async ({ page }) => {
  await openCartWith(page, 'Sencha');
  await page.getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByRole('heading', { name: 'Your cart is empty' })).toBeVisible();
});
