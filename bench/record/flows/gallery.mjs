const role = kind => (scope, name) => scope.getByRole(kind, { name, exact: true });
const button = role('button');
const combobox = role('combobox');
const option = role('option');
const textbox = role('textbox');
const text = (scope, words) => scope.getByText(words, { exact: true });
const result = (page, line) => text(page.getByRole('region', { name: 'Result' }), line);
const vuetifyField = (page, label) => page.locator('.v-field').filter({ hasText: label });
const gridRow = (page, name) => page.getByRole('row').filter({ has: text(page, name) });

async function type(input, words) {
  await input.click();
  await input.page().keyboard.type(words);
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function upload(control, path) {
  const chooser = control.page().waitForEvent('filechooser');
  await control.click();
  await (await chooser).setFiles(path);
}

async function slide(thumb, track, fraction) {
  const { mouse } = thumb.page();
  await thumb.hover();
  const box = await track.boundingBox();
  await mouse.down();
  await mouse.move(box.x + box.width * fraction, box.y + box.height / 2, { steps: 8 });
  await mouse.up();
}

export default [
  {
    name: 'MUI: picks a country, toppings and a city',
    path: '/mui',
    async run({ page, check }) {
      await page.getByRole('combobox', { name: 'Country' }).click();
      await option(page, 'Northern Ireland').click();
      await combobox(page, 'Toppings').click();
      await option(page, 'Ham').click();
      await page.keyboard.type('oli');
      await option(page, 'Olives').click();
      await button(page, 'Cheese').locator('svg').click();
      await type(combobox(page, 'City'), 'Ber');
      await option(page, 'Bern').click();
      await check(result(page, 'country=[Northern Ireland]'));
      await check(result(page, 'toppings=[Ham, Olives]'));
      await check(result(page, 'city=[Bern]'));
    },
  },
  {
    name: 'MUI: sets up an express delivery next month',
    path: '/mui',
    async run({ page, check }) {
      await page.getByRole('button', { name: 'Choose date' }).click();
      await button(page, 'Next month').click();
      await page.getByRole('gridcell', { name: '31', exact: true }).waitFor({ state: 'hidden' });
      await page.getByRole('gridcell', { name: '17', exact: true }).click();
      await page.getByRole('dialog').waitFor({ state: 'hidden' });
      await text(page, 'Order alerts').click();
      await page.getByRole('radio', { name: 'Express' }).click();
      await page.getByRole('checkbox', { name: 'Accept terms' }).click();
      await slide(page.locator('.MuiSlider-thumb'), page.locator('.MuiSlider-rail'), 0.8);
      await page.keyboard.press('ArrowLeft');
      await check(result(page, 'date=[2030-04-17]'));
      await check(result(page, 'delivery=[Express]'));
      await check(result(page, 'volume=[7]'));
    },
  },
  {
    name: 'MUI: attaches a file, duplicates it and pages through the sorted grid',
    path: '/mui',
    async run({ page, check, file }) {
      await text(page, 'Help').hover();
      await page.getByRole('tooltip').waitFor();
      await page.getByRole('tab', { name: 'Reviews' }).click();
      await upload(text(page, 'Attachment'), await file('floor-plan.png'));
      await button(page, 'Actions').click();
      await page.getByRole('menuitem', { name: 'Duplicate' }).click();
      await page.getByRole('menu').waitFor({ state: 'hidden' });
      await page.mouse.wheel(0, 300);
      await text(page, 'Age').click();
      await button(page, 'Go to next page').click();
      await check(page.getByRole('gridcell', { name: '103', exact: true }));
      await check(result(page, 'file=[floor-plan.png]'));
      await check(result(page, 'action=[Duplicate]'));
    },
  },
  {
    name: 'Radix: swaps a topping and searches for a city',
    path: '/radix',
    async run({ page, check }) {
      await combobox(page, 'Country').click();
      await option(page, 'Sweden').click();
      await combobox(page, 'Toppings').click();
      await option(page, 'Onion').click();
      await option(page, 'Cheese').click();
      await page.keyboard.press('Escape');
      await page.getByRole('dialog').waitFor({ state: 'hidden' });
      await combobox(page, 'City').click();
      await page.getByPlaceholder('Search…').waitFor();
      await page.keyboard.type('cork');
      await option(page, 'Athens').waitFor({ state: 'hidden' });
      await page.keyboard.press('Enter');
      await check(result(page, 'country=[Sweden]'));
      await check(result(page, 'toppings=[Onion]'));
      await check(result(page, 'city=[Cork]'));
    },
  },
  {
    name: 'Radix: picks a date, then changes the settings',
    path: '/radix',
    async run({ page, check }) {
      await page.getByLabel('Start date').click();
      await page.getByRole('button', { name: /previous month/i }).last().click();
      await page.getByRole('button', { name: /February 14/ }).click();
      await page.getByRole('switch', { name: 'Order alerts' }).click();
      await text(page, 'Express').click();
      await text(page, 'Accept terms').click();
      await page.getByRole('slider', { name: 'Volume' }).click();
      await press(page, 'ArrowRight', 'ArrowRight');
      await check(result(page, 'date=[2030-02-14]'));
      await check(result(page, 'terms=[true]'));
      await check(result(page, 'volume=[5]'));
    },
  },
  {
    name: 'Radix: corrects an email and deletes the account on second thoughts',
    path: '/radix',
    async run({ page, check }) {
      await type(textbox(page, 'Nickname'), 'Harbour cat');
      await page.keyboard.press('Tab');
      await page.keyboard.type('mona');
      await button(page, 'Validate').click();
      await text(page, 'Enter a valid address').waitFor();
      await textbox(page, 'Email').click();
      await page.keyboard.press('End');
      await page.keyboard.type('@example.com');
      await page.keyboard.press('Enter');
      await button(page, 'Delete account').click();
      await button(page, 'Cancel').click();
      await button(page, 'Delete account').click();
      await button(page, 'Confirm').click();
      await check(textbox(page, 'Email'));
      await check(result(page, 'deleted=[true]'));
    },
  },
  {
    name: 'Vuetify: picks a country, toppings and a city',
    path: '/vuetify',
    async run({ page, check }) {
      await vuetifyField(page, 'Country').click();
      await option(page, 'Norway').click();
      await option(page, 'Norway').waitFor({ state: 'hidden' });
      await vuetifyField(page, 'Toppings').click();
      await page.getByRole('option', { name: 'Olives' }).click();
      await page.getByRole('option', { name: 'Ham' }).click();
      await page.keyboard.press('Escape');
      await page.getByRole('option', { name: 'Ham' }).waitFor({ state: 'hidden' });
      await type(vuetifyField(page, 'City'), 'Berg');
      await page.getByRole('option', { name: /Berg\s?en/ }).click();
      await check(result(page, 'country=[Norway]'));
      await check(result(page, 'toppings=[Cheese, Olives, Ham]'));
      await check(result(page, 'city=[Bergen]'));
    },
  },
  {
    name: 'Vuetify: sets a date, alerts and the volume',
    path: '/vuetify',
    async run({ page, check }) {
      await vuetifyField(page, 'Start date').click();
      await text(page.locator('.v-date-picker-month'), '22').click();
      await page.locator('.v-date-picker').waitFor({ state: 'hidden' });
      await text(page, 'Order alerts').click();
      await text(page, 'Express').click();
      await text(page, 'Standard').click();
      await page.getByRole('checkbox', { name: 'Accept terms' }).click();
      await slide(page.getByRole('slider'), page.locator('.v-slider-track'), 0.9);
      await button(page, 'Save draft').click();
      await text(page, 'Draft saved').waitFor();
      await check(result(page, 'date=[2030-03-22]'));
      await check(result(page, 'alerts=[true]'));
      await check(result(page, 'volume=[9]'));
    },
  },
  {
    name: 'Vuetify: reads the panels, uploads a file and sorts the table',
    path: '/vuetify',
    async run({ page, check, file }) {
      await page.getByRole('tab', { name: 'Reviews' }).click();
      await button(page, 'Shipping').click();
      await text(page, 'Ships in two days').waitFor();
      await button(page, 'Actions').click();
      await text(page, 'Rename').click();
      await upload(vuetifyField(page, 'Attachment'), await file('label.png'));
      await page.mouse.wheel(0, 400);
      await text(page, 'Name').click();
      await button(page, 'Next page').click();
      await check(page.getByRole('cell', { name: 'Tom', exact: true }));
      await check(result(page, 'action=[Rename]'));
      await check(result(page, 'file=[label.png]'));
    },
  },
  {
    name: 'react-select: mixes the keyboard and the mouse',
    path: '/react-select',
    async run({ page, check }) {
      await text(page, 'Country').click();
      await page.keyboard.type('nor');
      await option(page, 'Norway').waitFor();
      await press(page, 'ArrowDown', 'Enter');
      await combobox(page, 'Toppings').click();
      await option(page, 'Onion').click();
      await page.keyboard.type('ham');
      await page.keyboard.press('Enter');
      await button(page, 'Remove Cheese').click();
      await type(combobox(page, 'City'), 'Atj');
      await text(page, 'No options').waitFor();
      await page.keyboard.press('Backspace');
      await option(page, 'Athens').click();
      await check(result(page, 'country=[Norway]'));
      await check(result(page, 'toppings=[Onion, Ham]'));
      await check(result(page, 'city=[Athens]'));
    },
  },
  {
    name: 'AG Grid: abandons one edit and makes another on the second page',
    path: '/ag-grid',
    async run({ page, check }) {
      await text(page, 'Name').click();
      await gridRow(page, 'Ida').getByRole('gridcell').last().dblclick();
      await page.keyboard.type('90');
      await page.keyboard.press('Escape');
      await button(page, 'Next Page').click();
      await gridRow(page, 'Uma').getByRole('gridcell').last().dblclick();
      await page.keyboard.press('ControlOrMeta+a');
      await page.keyboard.type('73');
      await page.keyboard.press('Enter');
      await check(text(gridRow(page, 'Uma'), '73'));
      await check(result(page, 'action=[Uma is 73]'));
    },
  },
  {
    name: 'AG Grid: scrolls a long list, then corrects the youngest member',
    path: '/ag-grid?long',
    async run({ page, check }) {
      await text(page, 'Member 4').hover();
      await page.mouse.wheel(0, 1200);
      await text(page, 'Member 32').click();
      await page.mouse.wheel(0, -1200);
      await text(page, 'Member 1').waitFor();
      await text(page, 'Age').click();
      await text(page, 'Member 401').click();
      await press(page, 'ArrowRight', 'Enter', 'ControlOrMeta+a');
      await page.keyboard.type('18');
      await page.keyboard.press('Enter');
      await check(result(page, 'action=[Member 401 is 18]'));
    },
  },
];
