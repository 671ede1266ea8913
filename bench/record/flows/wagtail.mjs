const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const link = (scope, name) => scope.getByRole('link', { name, exact: true });
const textbox = (scope, name) => scope.getByRole('textbox', { name });
const main = page => page.getByRole('main');
const row = (page, words) => page.getByRole('row').filter({ hasText: words });
const message = (page, words) => page.locator('.messages').getByText(words);

async function type(input, text) {
  await input.click();
  await input.page().keyboard.type(text);
}

async function retype(input, text) {
  await input.click();
  await input.page().keyboard.press('ControlOrMeta+a');
  await input.page().keyboard.type(text);
}

// Clicks something that leads to another page, and waits for that page.
async function follow(control) {
  const loaded = control.page().waitForEvent('load', { timeout: 20000 });
  await Promise.all([loaded, control.click()]);
}

async function signIn(page) {
  await type(textbox(page, 'Username'), 'admin');
  await page.keyboard.press('Tab');
  await page.keyboard.type('admin-pass-1');
  await follow(button(page, 'Sign in'));
}

async function menu(page, name) {
  await follow(link(page.locator('#wagtail-sidebar'), name));
}

async function settings(page, name) {
  await button(page.locator('#wagtail-sidebar'), 'Settings').click();
  await menu(page, name);
}

async function exploreHome(page) {
  const sidebar = page.locator('#wagtail-sidebar');
  await button(sidebar, 'Pages').click();
  await follow(page.locator('.c-page-explorer__item__link').filter({ hasText: 'Home' }));
}

async function openChooser(page, name) {
  await button(page, name).click();
  const dialog = page.locator('.modal');
  await dialog.getByRole('table').waitFor();
  await page.locator('.modal:focus-within').waitFor();
  return dialog;
}

async function choose(dialog, name) {
  await link(dialog, name).click();
  await dialog.waitFor({ state: 'hidden' });
}

async function search(page, words) {
  await type(textbox(main(page), 'Search term'), words);
  await page.waitForURL(url => url.searchParams.get('q') === words);
}

async function bodyHolds(page, words) {
  await page.locator(`#id_body[value*="${words}"]`).waitFor({ state: 'attached' });
}

async function upload(page, path) {
  // An invisible file input covers the button and takes the click.
  const box = await button(page, 'Or choose from your computer').boundingBox();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.mouse.click(box.x + box.width / 2, box.y + box.height / 2),
  ]);
  await chooser.setFiles(path);
  await page.locator('#upload-list form').waitFor();
}

export default [
  {
    name: 'Adds a book with an author, a date and tags',
    path: '/admin/',
    async run({ page, check }) {
      await signIn(page);
      await menu(page, 'Books');
      await follow(link(page, 'Add book'));
      await type(page.locator('#id_title'), 'Battle-Pieces');
      await choose(await openChooser(page, 'Choose author'), 'Herman Melville');
      await page.locator('#id_genre').selectOption('Poetry');
      await type(page.locator('#id_published'), '1866-08-17');
      await page.keyboard.press('Tab');
      await type(page.locator('#id_price'), '15.40');
      await type(page.locator('.tagit-new input'), 'war');
      await page.keyboard.press('Enter');
      await page.keyboard.type('verse');
      await page.keyboard.press('Enter');
      await follow(button(page, 'Save'));
      await check(link(main(page), 'Battle-Pieces'));
      await check(row(page, 'Battle-Pieces').getByText('15.40'));
    },
  },
  {
    name: 'Finds a book and reviews it',
    path: '/admin/',
    async run({ page, check }) {
      await signIn(page);
      await menu(page, 'Books');
      await search(page, 'Persuasion');
      await follow(link(main(page), 'Persuasion'));
      await page.mouse.wheel(0, 700);
      await page.getByRole('button', { name: /Add review/i }).click();
      await type(page.locator('#id_reviews-0-reviewer'), 'Anne Elliot');
      await type(page.locator('#id_reviews-0-stars'), '4');
      await page.keyboard.press('ArrowUp');
      await follow(button(page, 'Save'));
      await search(page, 'Persuasion');
      await follow(link(main(page), 'Persuasion'));
      await check(page.locator('#id_reviews-0-reviewer'));
      await check(page.locator('#id_reviews-0-stars'));
    },
  },
  {
    name: 'Filters the books by genre and changes a price',
    path: '/admin/',
    async run({ page, check }) {
      await signIn(page);
      await menu(page, 'Books');
      await button(page, 'Show filters').click();
      await page.getByRole('button', { name: /^Genre/ }).click();
      await page.getByRole('radio', { name: 'Science' }).click();
      await link(main(page), 'The Descent of Man').waitFor();
      await page.keyboard.press('Escape');
      await follow(link(main(page), 'Insectivorous Plants'));
      await retype(page.locator('#id_price'), '19.95');
      await page.locator('#id_in_stock').click();
      await follow(button(page, 'Save'));
      await check(row(page, 'Insectivorous Plants').getByText('19.95'));
    },
  },
  {
    name: 'Deletes two books from the last page',
    path: '/admin/',
    async run({ page, check }) {
      await signIn(page);
      await menu(page, 'Books');
      await link(main(page), 'Next').click();
      await link(main(page), 'Omoo').waitFor();
      await link(main(page), 'Next').click();
      await row(page, 'Typee').getByRole('checkbox').click();
      await row(page, 'Valperga').getByRole('checkbox').click();
      await row(page, 'Typee').getByRole('checkbox').click();
      await row(page, 'White-Jacket').getByRole('checkbox').click();
      await follow(link(page, 'Delete selected snippets'));
      await follow(button(page, 'Yes, delete'));
      await check(message(page, /2 books/i));
    },
  },
  {
    name: 'Adds an author and corrects the name',
    path: '/admin/',
    async run({ page, check }) {
      await signIn(page);
      await menu(page, 'Authors');
      await follow(link(page, 'Add author'));
      await type(page.locator('#id_name'), 'George Elliot');
      await follow(button(page, 'Save'));
      await row(page, 'George Elliot').hover();
      await button(page, "More options for 'George Elliot'").click();
      await follow(row(page, 'George Elliot').getByRole('link', { name: /^Edit/ }));
      await retype(page.locator('#id_name'), 'George Eliot');
      await follow(button(page, 'Save'));
      await check(link(main(page), 'George Eliot'));
    },
  },
  {
    name: 'Writes and publishes an article with bold text',
    path: '/admin/',
    async run({ page, check }) {
      await signIn(page);
      await exploreHome(page);
      await follow(link(main(page), 'Add child page'));
      await type(page.locator('#id_title'), 'Winter reading list');
      await type(page.locator('.public-DraftEditor-content'), 'We meet on ');
      await page.keyboard.press('ControlOrMeta+b');
      await page.keyboard.type('Thursdays');
      await page.keyboard.press('ControlOrMeta+b');
      await page.keyboard.press('Enter');
      await page.keyboard.type('Bring a blanket.');
      await bodyHolds(page, 'Bring a blanket.');
      await button(page, 'More actions').click();
      await follow(button(page, 'Publish'));
      await follow(link(main(page).getByRole('table'), 'Winter reading list'));
      await check(page.locator('#id_title'));
      await check(page.locator('.public-DraftEditor-content').getByText('Thursdays'));
    },
  },
  {
    name: 'Uploads an image and gives it a title',
    path: '/admin/',
    async run({ page, check, file }) {
      await signIn(page);
      await menu(page, 'Images');
      await follow(page.getByRole('link', { name: 'Add an image' }));
      await upload(page, await file('reading-room.png'));
      await retype(textbox(page.locator('#upload-list'), 'Title'), 'The reading room');
      await button(page, 'Update').click();
      await page.locator('#upload-list form').waitFor({ state: 'hidden' });
      await menu(page, 'Images');
      await check(main(page).getByText('The reading room', { exact: true }));
    },
  },
  {
    name: 'Uploads a document and searches for it',
    path: '/admin/',
    async run({ page, check, file }) {
      await signIn(page);
      await menu(page, 'Documents');
      await follow(page.getByRole('link', { name: 'Add a document' }));
      await upload(page, await file('agenda.txt'));
      await retype(textbox(page.locator('#upload-list'), 'Title'), 'Spring agenda');
      await button(page, 'Update').click();
      await page.locator('#upload-list form').waitFor({ state: 'hidden' });
      await menu(page, 'Documents');
      await search(page, 'Spring');
      await check(link(main(page), 'Spring agenda'));
    },
  },
  {
    name: 'Redirects an old address to a page from the chooser',
    path: '/admin/',
    async run({ page, check }) {
      await signIn(page);
      await settings(page, 'Redirects');
      await follow(link(page, 'Add redirect'));
      await type(page.locator('#id_old_path'), '/etiquette');
      await page.locator('#id_is_permanent').click();
      const dialog = await openChooser(page, 'Choose a page');
      await type(textbox(dialog, 'Search term'), 'House');
      await choose(dialog, 'House rules');
      await follow(button(page, 'Create'));
      await check(link(main(page), '/etiquette'));
      await check(row(page, '/etiquette').getByText('House rules'));
    },
  },
  {
    name: 'Adds a moderator',
    path: '/admin/',
    async run({ page, check }) {
      await signIn(page);
      await settings(page, 'Users');
      await follow(page.getByRole('link', { name: /^Add (a )?user/ }));
      await type(page.locator('#id_username'), 'harriet');
      await type(page.locator('#id_email'), 'harriet@example.test');
      await type(page.locator('#id_first_name'), 'Harriet');
      await page.keyboard.press('Tab');
      await page.keyboard.type('Smith');
      await type(page.locator('#id_password1'), 'highbury-1815');
      await type(page.locator('#id_password2'), 'highbury-1815');
      await page.getByRole('tablist').getByRole('tab', { name: 'Roles' }).click();
      await page.getByRole('checkbox', { name: 'Moderators' }).click();
      await follow(button(page, 'Create'));
      await check(link(main(page), 'Harriet Smith'));
      await check(row(page, 'Harriet Smith').getByText('harriet', { exact: true }));
    },
  },
];
