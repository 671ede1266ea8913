import path from 'node:path';
import { test, expect, type Page } from '@playwright/test';

const books = '/admin/snippets/club/book/';
const minutes = path.join(import.meta.dirname, '..', 'features', 'minutes.txt');

const rows = (page: Page) => page.locator('tbody').getByRole('row');
const sidebar = (page: Page) => page.locator('#wagtail-sidebar');
const save = (page: Page) => page.getByRole('button', { name: 'Save', exact: true }).click();

async function signIn(page: Page, username: string, password: string): Promise<void> {
  await page.getByLabel('Username').fill(username);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: 'Sign in' }).click();
}

test.beforeEach(async ({ page }) => {
  await page.goto('/admin/login/');
  await signIn(page, 'admin', 'admin-pass-1');
});

test('W01 Add a book with an author and a review', async ({ page }) => {
  await page.goto(`${books}add/`);
  await page.getByRole('textbox', { name: 'Title' }).fill('Zanoni');
  await page.getByRole('button', { name: 'Choose author' }).click();
  await page.getByRole('dialog').getByRole('link', { name: 'Mary Shelley' }).click();
  await page.getByRole('spinbutton', { name: 'Price' }).fill('12.50');
  await page.getByRole('button', { name: 'Add review' }).click();
  await page.getByRole('textbox', { name: 'Reviewer' }).fill('Quinn');
  await page.getByRole('spinbutton', { name: 'Stars' }).fill('5');
  await save(page);
  await expect(page.getByRole('status').getByText("Book 'Zanoni' created.")).toBeVisible();
});

test('W02 Required fields are flagged', async ({ page }) => {
  await page.goto(`${books}add/`);
  await page.getByRole('spinbutton', { name: 'Price' }).fill('3');
  await save(page);
  await expect(page.getByText('The book could not be created due to errors.')).toBeVisible();
  await expect(page.getByRole('textbox', { name: 'Title' })).toHaveAccessibleDescription(/This field is required\./);
});

test('W03 Change the publication date with the date picker', async ({ page }) => {
  await page.goto(books);
  await page.getByRole('link', { name: 'Frankenstein', exact: true }).click();
  const published = page.getByRole('textbox', { name: 'Published' });
  await published.click();
  await page.getByRole('cell', { name: '15', exact: true }).click();
  await expect(published).toHaveValue('1818-03-15');
  await save(page);
  await page.goto(books);
  await expect(rows(page).filter({ hasText: 'Frankenstein' })).toContainText('March 15, 1818');
});

test('W04 Search the books', async ({ page }) => {
  await page.goto(books);
  await page.getByRole('main').getByRole('textbox', { name: 'Search' }).fill('Pride');
  await expect(rows(page)).toHaveCount(1);
  await expect(page.getByRole('link', { name: 'Pride and Prejudice', exact: true })).toBeVisible();
  await expect(page.getByText('Billy Budd')).toBeHidden();
});

test('W05 Filter by genre', async ({ page }) => {
  await page.goto(books);
  await page.getByRole('button', { name: 'Show filters' }).click();
  await page.getByRole('button', { name: 'Genre' }).click();
  await page.getByRole('radio', { name: 'Poetry' }).check();
  await expect(rows(page)).toHaveText([/Collected Poems.*Emily Dickinson/s, /Drum-Taps.*Walt Whitman/s, /Leaves of Grass.*Walt Whitman/s]);
  await expect(page.getByText('Emma')).toBeHidden();
});

test('W06 Sort by title and turn the page', async ({ page }) => {
  await page.goto(books);
  const titles = await rows(page).locator('.title-wrapper').allInnerTexts();
  expect(titles.length).toBeGreaterThan(1);
  expect(titles).toEqual(titles.toSorted((a, b) => a.localeCompare(b)));
  await page.getByRole('link', { name: 'Next' }).click();
  await expect(page.getByRole('link', { name: 'Moby-Dick', exact: true })).toBeVisible();
  await expect(page.getByText('Billy Budd')).toBeHidden();
  await page.goto(books);
  await page.getByRole('link', { name: 'Price' }).click();
  await expect(rows(page).first()).toContainText('Sanditon');
});

test('W07 Delete two books in bulk', async ({ page }) => {
  await page.goto(`${books}?p=3`);
  await rows(page).filter({ hasText: 'Typee' }).getByRole('checkbox').check();
  await rows(page).filter({ hasText: 'Valperga' }).getByRole('checkbox').check();
  await expect(page.getByText('2 snippets selected')).toBeVisible();
  await page.locator('[data-bulk-action-footer]').getByRole('link', { name: 'Delete' }).click();
  await page.getByRole('button', { name: 'Yes, delete' }).click();
  await expect(page.getByText('2 books deleted.')).toBeVisible();
  await expect(page.getByRole('table')).not.toContainText('Typee');
});

test('W08 Tag a book using the autocomplete', async ({ page }) => {
  const tags = page.getByRole('region', { name: 'Tags' });
  await page.goto(books);
  await page.getByRole('link', { name: 'Mathilda', exact: true }).click();
  await tags.getByRole('listitem').getByRole('textbox').fill('rom'); // the widget's own, which replaces the plain field
  await page.getByRole('listitem').filter({ hasText: 'romance' }).click();
  await save(page);
  await page.goto(`${books}edit/10/`);
  await expect(tags).toContainText('romance');
});

test('W09 Write and publish a page', async ({ page }) => {
  await page.goto('/admin/pages/2/');
  await page.getByRole('link', { name: 'Add child page' }).click();
  await page.getByRole('textbox', { name: 'Title' }).fill('Reading list');
  await page.getByRole('region', { name: 'Body' }).getByRole('textbox').fill('Bring your own tea');
  await page.getByRole('button', { name: 'More actions' }).click();
  // The editor copies its text into the form 250 ms after the last change. Publishing before that loses it.
  await expect(page.locator('input[name=body]')).toHaveValue(/Bring your own tea/);
  await page.getByRole('button', { name: 'Publish', exact: true }).click();
  await expect(page.getByRole('status').getByRole('link', { name: 'View live' })).toBeVisible();
  await page.goto('/reading-list/');
  await expect(page).toHaveTitle('Reading list');
  await expect(page.getByText('Bring your own tea')).toBeVisible();
});

test('W10 Upload a document', async ({ page }) => {
  const documents = sidebar(page).getByRole('link', { name: 'Documents' });
  await documents.click();
  await page.getByRole('link', { name: 'Add a document' }).click();
  await page.locator('input[type=file]').setInputFiles(minutes);
  await expect(page.getByText('Upload successful.')).toBeVisible();
  await documents.click();
  await expect(page.getByRole('table')).toContainText('minutes.txt');
});

test('W12 An editor cannot manage users', async ({ page }) => {
  const settings = sidebar(page).getByRole('button', { name: 'Settings' });
  await expect(settings).toBeVisible();
  await sidebar(page).getByRole('button', { name: 'Ada' }).click();
  await page.getByRole('button', { name: 'Log out' }).click();
  await signIn(page, 'editor', 'editor-pass-1');
  await expect(page.getByRole('main').getByText('Eddie Editor')).toBeVisible();
  await expect(settings).toBeHidden();
  await page.goto('/admin/users/');
  await expect(page.getByText('Sorry, you do not have permission to access this area.')).toBeVisible();
});
