// Writes the invented seed messages, as .eml files with fixed dates, into the given folder.
const fs = require('fs'), path = require('path');
const out = process.argv[2];
fs.mkdirSync(out, {recursive: true});

const page = body => `<!DOCTYPE html><html><body style="font-family:sans-serif;color:#222;background:#fff;padding:12px">\n${body}\n</body></html>`;
const table = (head, ...rows) => `<table border="1" cellpadding="6" style="border-collapse:collapse">\n<tr>${head.map(c => `<th>${c}</th>`).join('')}</tr>\n${rows.map(r => `<tr>${r.map(c => `<td>${c}</td>`).join('')}</tr>`).join('\n')}\n</table>`;
const orders = 'Larkspur Orders <orders@larkspur.test>', billing = 'Larkspur Billing <billing@larkspur.test>';
const accounts = 'Larkspur Accounts <accounts@larkspur.test>', ops = 'Ops Monitor <monitor@ops.test>', bot = 'QA Bot <bot@qa.test>';
const nora = 'Nora Quist <nora@customer.test>', ivan = 'Ivan Petrov <ivan@customer.test>', mei = 'Mei Tanaka <mei@customer.test>';

const mail = [
  {day: 20, from: orders, to: nora, subject: 'Order 4102 confirmed', text: 'Thanks, Nora. Order 4102 comes to $61.00.',
    html: page('<h1>Thanks for your order, Nora</h1>' + table(['Item', 'Qty', 'Amount'], ['Pruning shears', 1, '$24.00'], ['Tulip bulbs', 3, '$27.00'], ['Garden twine', 2, '$10.00']) + '<p>Total: <b>$61.00</b></p>')},
  {day: 19, from: billing, to: ivan, cc: 'Finance Desk <finance@larkspur.test>', subject: 'Invoice 2087 for February', text: 'Invoice 2087 is attached. Amount due: $340.00.',
    html: page('<h1>Invoice 2087</h1><p>Amount due: <b>$340.00</b></p><p>Please pay by 15 April 2024.</p>'),
    files: {'invoice-2087.txt': 'Invoice 2087\nAmount due: $340.00\n', 'hours-february.csv': 'week,hours\n1,8\n2,9\n'}},
  {day: 18, from: accounts, to: mei, subject: 'Reset your password', headers: ['X-Template: reset-v3', 'X-Locale: en-GB'], text: 'Your reset code is 482913. It expires in 30 minutes.',
    html: page('<h1>Forgot your password?</h1><p>Your reset code is <b>482913</b>.</p><p>It expires in 30 minutes.</p>')},
  {day: 17, from: ops, to: 'oncall@ops.test', subject: 'Disk usage warning', headers: ['X-Severity: warning'], text: 'Volume /data on db-2 is 91% full.\nThe threshold is 85%.'},
  {day: 16, from: orders, to: ivan, subject: 'Order 4101 shipped', text: 'Your parcel is on its way. Tracking number: LK-77310.',
    html: page('<h1>Your parcel is on its way</h1><p>Tracking number: <b>LK-77310</b></p>')},
  {day: 15, from: 'Larkspur News <news@larkspur.test>', to: `${nora}, ${ivan}, ${mei}`, subject: 'Spring newsletter',
    html: page('<h1>Spring at Larkspur</h1><h2>Jobs for March</h2><ol><li>Prune the roses</li><li>Sow sweet peas</li><li>Mulch the borders</li></ol>')},
  {day: 14, from: accounts, to: nora, subject: 'Welcome to Larkspur', text: 'Hello Nora, your account is ready.', html: page('<h1>Hello Nora</h1><p>Your account is ready.</p>')},
  {day: 13, from: billing, to: mei, subject: 'Invoice 2086 for January', text: 'Invoice 2086 is attached. Amount due: $125.00.', files: {'invoice-2086.txt': 'Invoice 2086\nAmount due: $125.00\n'}},
  {day: 12, from: orders, to: mei, subject: 'Order 4100 cancelled', text: 'We have refunded $18.50 to your card.'},
  {day: 11, from: 'Zoë Müller <zoe@partner.test>', to: 'sales@larkspur.test', subject: 'Grüße aus Köln', text: 'Schöne Grüße! Das Angebot beträgt 250 €.'},
  {day: 10, from: ops, to: 'oncall@ops.test', subject: 'Nightly backup finished', text: 'Copied 1,204 files in 14 minutes.'},
  ...['Scratch alpha', 'Scratch bravo', 'Scratch charlie', 'Leftover one', 'Leftover two', 'Expired coupon'].map((subject, i) =>
    ({day: 9 - i, from: bot, to: 'sink@qa.test', subject, text: 'A throwaway message.'})),
];

const word = s => /[^ -~]/.test(s) ? `=?UTF-8?B?${Buffer.from(s).toString('base64')}?=` : s;
const part = (type, body, extra = '') => `Content-Type: ${type}; charset=utf-8\n${extra}Content-Transfer-Encoding: 8bit\n\n${body}\n`;
const multi = (kind, parts) => parts.length === 1 ? parts[0] : `Content-Type: multipart/${kind}; boundary="larkspur-${kind}"\n\n${parts.map(p => `--larkspur-${kind}\n${p}`).join('')}--larkspur-${kind}--\n`;
for (const m of mail) {
  const id = 'seed' + String(m.day).padStart(4, '0'), date = new Date(Date.UTC(2024, 2, m.day, 12, 15));
  const head = [`From: ${m.from.replace(/^.*(?= <)/, word)}`, `To: ${m.to}`, m.cc && `Cc: ${m.cc}`, `Subject: ${word(m.subject)}`,
    `Date: ${date.toUTCString().replace('GMT', '+0000')}`, `Message-ID: <${id}@larkspur.test>`, ...(m.headers || []), 'MIME-Version: 1.0'].filter(Boolean);
  const body = multi('mixed', [multi('alternative', [m.text && part('text/plain', m.text), m.html && part('text/html', m.html)].filter(Boolean)),
    ...Object.entries(m.files || {}).map(([name, text]) => part(name.endsWith('.csv') ? 'text/csv' : 'text/plain', text, `Content-Disposition: attachment; filename="${name}"\n`))]);
  const file = path.join(out, id + '.eml');
  fs.writeFileSync(file, (head.join('\n') + '\n' + body).replace(/\n/g, '\r\n'));
  fs.utimesSync(file, date, date);
}
