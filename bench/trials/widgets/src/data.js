export const countries = ['Denmark', 'Northern Ireland', 'Norway', 'Sweden'];
export const toppings = ['Cheese', 'Ham', 'Olives', 'Onion'];
export const cities = ['Athens', 'Bergen', 'Berlin', 'Bern', 'Cork'];
export const deliveries = ['Standard', 'Express'];
export const people = [['Mona', 41], ['Ada', 36], ['Ravi', 58], ['Ida', 9], ['Tom', 27], ['Zoe', 103], ['Lars', 64], ['Uma', 72]].map(([name, age], id) => ({ id, name, age }));
// With ?long a page shows only a virtual-scrolling table of `members`, so most rows are not in the DOM.
export const long = location.search === '?long';
export const members = Array.from({ length: 500 }, (_, id) => ({ id, name: `Member ${id + 1}`, age: id === 400 ? 1 : 20 + id }));
// Each library reads whichever of key, value and label it knows.
const node = (label, children) => ({ key: label, value: label, label, children });
export const folders = [node('Documents', [node('Invoices'), node('Letters')]), node('Pictures', [node('Holidays')])];
export const text = { overview: 'A tale of two harbours', reviews: 'Loved by twelve readers', shipping: 'Ships in two days', toast: 'Draft saved', sure: 'Are you sure?', warning: 'This cannot be undone.' };
export const initial = { country: 'Denmark', toppings: ['Cheese'], keywords: ['urgent'], city: '', quantity: 2, date: '2030-03-10', time: '09:30', code: '', volume: 3, alerts: false, delivery: 'Standard', terms: false, tab: 'Overview', action: '', dialog: false, deleted: false, folder: '', file: '', selected: [] };
export const lines = s => Object.entries(s).map(([k, v]) => `${k}=[${Array.isArray(v) ? v.join(', ') : v ?? ''}]`);
export const suggest = query => cities.filter(c => c.toLowerCase().includes(query.toLowerCase()));
export const names = rows => rows.map(r => r.name);
