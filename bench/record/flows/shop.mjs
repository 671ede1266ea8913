const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const link = (page, name) => page.getByRole('link', { name, exact: true });
const field = (scope, label) => scope.getByLabel(label, { exact: true });
const line = (page, tea) => page.getByRole('row').filter({ hasText: tea });
const total = (page, amount) => page.locator('#total').filter({ hasText: amount });

async function type(input, text) {
  await input.click();
  await input.page().keyboard.type(text);
}

async function retype(input, text) {
  await input.click();
  await input.page().keyboard.press('ControlOrMeta+a');
  await input.page().keyboard.type(text);
}

async function add(page, tea) {
  await button(page.getByRole('article', { name: tea }), 'Add to cart').click();
  await page.getByText(`Added ${tea}`).last().waitFor();
}

async function open(page, name, heading) {
  await link(page, name).click();
  await page.getByRole('heading', { name: heading, level: 1 }).waitFor();
  await page.waitForLoadState();
}

export default [
  {
    name: 'Orders a gift as a guest',
    path: '/',
    async run({ page, check }) {
      await add(page, 'Masala Chai');
      await page.mouse.wheel(0, 400);
      await add(page, 'Iron Goddess');
      await open(page, 'Cart', 'Your cart');
      await open(page, 'Go to checkout', 'Checkout');
      await type(field(page, 'Full name'), 'Inês Carvalho');
      await type(field(page, 'Email'), 'ines@example.com');
      await type(field(page, 'Street'), 'Rua das Flores 8');
      await type(field(page, 'City'), 'Porto');
      await field(page, 'Country').selectOption('Portugal');
      await button(page, 'Place order').click();
      await page.waitForURL('**/orders/*');
      await check(page.getByText('1 × Iron Goddess'));
      await check(total(page, '€23.00'));
    },
  },
  {
    name: 'Signs in at the second try and finds the address filled in',
    path: '/',
    async run({ page, check }) {
      await open(page, 'Sign in', 'Welcome back');
      await type(field(page, 'Email'), 'robin@example.com');
      await page.keyboard.press('Tab');
      await page.keyboard.type('oolong-tiem');
      await page.keyboard.press('Enter');
      await page.getByRole('alert').waitFor();
      await retype(field(page, 'Password'), 'oolong-time');
      await button(page, 'Sign in').click();
      await button(page, 'Sign out').waitFor();
      await add(page, 'Camomile');
      await open(page, 'Cart', 'Your cart');
      await open(page, 'Go to checkout', 'Checkout');
      await check(field(page, 'Street'));
      await check(page.getByText('1 × Camomile'));
    },
  },
  {
    name: 'Searches by flavour after a typo, then by category',
    path: '/',
    async run({ page, check }) {
      await type(field(page, 'Search'), 'bergamto');
      await page.getByText('No teas match your search.').waitFor();
      await page.keyboard.press('Backspace');
      await page.keyboard.press('Backspace');
      await page.keyboard.type('ot');
      await add(page, 'Earl Grey');
      await field(page, 'Search').dblclick({ position: { x: 40, y: 18 } });
      await page.keyboard.press('Delete');
      await page.getByRole('article', { name: 'Sencha' }).waitFor();
      await field(page, 'Category').selectOption('Herbal');
      await page.getByRole('article', { name: 'Sencha' }).waitFor({ state: 'hidden' });
      await add(page, 'Peppermint');
      await open(page, 'Cart', 'Your cart');
      await check(line(page, 'Peppermint').getByText('Peppermint'));
      await check(total(page, '€14.00'));
    },
  },
  {
    name: 'Changes quantities with the stepper and by typing',
    path: '/',
    async run({ page, check }) {
      await add(page, 'Earl Grey');
      await add(page, 'Moroccan Mint');
      await open(page, 'Cart', 'Your cart');
      await button(line(page, 'Moroccan Mint'), 'Increase quantity').click();
      await total(page, '€23.50').waitFor();
      await button(line(page, 'Moroccan Mint'), 'Increase quantity').click();
      await total(page, '€31.00').waitFor();
      await retype(field(line(page, 'Earl Grey'), 'Quantity'), '5');
      await page.keyboard.press('Tab');
      await total(page, '€65.00').waitFor();
      await button(line(page, 'Earl Grey'), 'Decrease quantity').click();
      await total(page, '€56.50').waitFor();
      await check(field(line(page, 'Earl Grey'), 'Quantity'));
      await check(total(page, '€56.50'));
    },
  },
  {
    name: 'Corrects a discount code, which survives a reload',
    path: '/',
    async run({ page, check }) {
      await add(page, 'Masala Chai');
      await add(page, 'Sencha');
      await open(page, 'Cart', 'Your cart');
      await type(field(page, 'Discount code'), 'STEEP20');
      await button(page, 'Apply').click();
      await page.getByText('That code is not valid.').waitFor();
      await page.keyboard.press('End');
      await page.keyboard.press('ArrowLeft');
      await page.keyboard.press('Backspace');
      await page.keyboard.type('1');
      await page.keyboard.press('Enter');
      await total(page, '€18.00').waitFor();
      await page.reload();
      await check(page.getByText('−€2.00'));
      await check(total(page, '€18.00'));
    },
  },
  {
    name: 'Empties the cart and starts over',
    path: '/',
    async run({ page, check }) {
      await add(page, 'Camomile');
      await add(page, 'Earl Grey');
      await open(page, 'Cart', 'Your cart');
      await button(line(page, 'Earl Grey'), 'Remove').click();
      await total(page, '€6.00').waitFor();
      await button(line(page, 'Camomile'), 'Remove').click();
      await open(page, 'Browse the teas', 'Good tea');
      await add(page, 'Jasmine Pearls');
      await open(page, 'Cart', 'Your cart');
      await check(line(page, 'Jasmine Pearls').getByText('Jasmine Pearls'));
      await check(total(page, '€13.50'));
    },
  },
  {
    name: 'Fills in the checkout by keyboard and adds the missing street',
    path: '/',
    async run({ page, check }) {
      await add(page, 'Moroccan Mint');
      await open(page, 'Cart', 'Your cart');
      await open(page, 'Go to checkout', 'Checkout');
      await type(field(page, 'Full name'), "Sam O'Neill");
      await page.keyboard.press('Tab');
      await page.keyboard.type('sam@example.com');
      await page.keyboard.press('Tab');
      await page.keyboard.press('Tab');
      await page.keyboard.type('Utrecht');
      await page.keyboard.press('Tab');
      await page.keyboard.type('Ne');
      await page.keyboard.press('Tab');
      await page.keyboard.press('Enter');
      await page.getByRole('alert').waitFor();
      await page.keyboard.type('Oudegracht 41');
      await page.keyboard.press('Enter');
      await page.waitForURL('**/orders/*');
      await check(page.getByText('1 × Moroccan Mint'));
      await check(total(page, '€7.50'));
    },
  },
  {
    name: 'Goes back from the checkout for one more tin',
    path: '/',
    async run({ page, check }) {
      await page.getByRole('article', { name: 'Camomile' }).waitFor();
      await field(page, 'Category').selectOption('Green');
      await page.getByRole('article', { name: 'Camomile' }).waitFor({ state: 'hidden' });
      await add(page, 'Sencha');
      await open(page, 'Cart', 'Your cart');
      await open(page, 'Go to checkout', 'Checkout');
      await page.goBack();
      await field(line(page, 'Sencha'), 'Quantity').click();
      await page.keyboard.press('ArrowUp');
      await total(page, '€22.00').waitFor();
      await open(page, 'Go to checkout', 'Checkout');
      await check(page.getByText('2 × Sencha'));
      await check(total(page, '€22.00'));
    },
  },
];
