// Bootstrap 5 with Select2 (Country, Toppings), Tom Select (Keywords, City), flatpickr, noUiSlider and Tabulator.
import 'bootstrap/dist/css/bootstrap.css';
import 'select2/dist/css/select2.css';
import 'tom-select/dist/css/tom-select.bootstrap5.css';
import 'flatpickr/dist/flatpickr.css';
import 'nouislider/dist/nouislider.css';
import 'tabulator-tables/dist/css/tabulator_bootstrap5.css';
import { Toast } from 'bootstrap';
import $ from 'jquery';
import select2 from 'select2';
import TomSelect from 'tom-select';
import flatpickr from 'flatpickr';
import noUiSlider from 'nouislider';
import { TabulatorFull as Tabulator } from 'tabulator-tables';
import { countries, toppings, cities, deliveries, people, members, long, text, initial, lines, names } from './data.js';

// These libraries have no code boxes and no tree.
const s = Object.fromEntries(Object.entries(initial).filter(([key]) => key !== 'code' && key !== 'folder'));
const echo = () => $('.result').empty().append(lines(s).map(l => $('<p>').text(l)));
const set = (key, value) => { s[key] = value; echo(); };
const options = (all, chosen) => all.map(o => `<option${chosen.includes(o) ? ' selected' : ''}>${o}</option>`).join('');
const field = (id, label, control) => `<div class="w"><label class="form-label" for="${id}">${label}</label>${control}</div>`;
const columns = [{ title: 'Name', field: 'name' }, { title: 'Age', field: 'age', sorter: 'number' }];

if (long) {
  $('#root').html('<main class="page"><div id="table"></div></main>');
  new Tabulator('#table', { data: members, columns, layout: 'fitColumns', height: 380 });
} else {
  $('#root').html(`<main class="page"><div class="col">
    ${field('country', 'Country', `<select id="country" style="width: 100%">${options(countries, [s.country])}</select>`)}
    ${field('toppings', 'Toppings', `<select id="toppings" multiple style="width: 100%">${options(toppings, s.toppings)}</select>`)}
    ${field('keywords', 'Keywords', `<input id="keywords" value="${s.keywords}" autocomplete="off">`)}
    ${field('city', 'City', `<select id="city" autocomplete="off"><option value=""></option>${options(cities, [])}</select>`)}
    ${field('quantity', 'Quantity', `<input class="form-control" id="quantity" type="number" min="1" max="10" value="${s.quantity}">`)}
    ${field('date', 'Start date', '<input class="form-control" id="date">')}
    ${field('time', 'Pickup time', '<input class="form-control" id="time">')}
    <div class="w"><label class="form-label">Volume</label><div id="volume"></div></div>
    <div class="w form-check form-switch"><input class="form-check-input" type="checkbox" role="switch" id="alerts"><label class="form-check-label" for="alerts">Order alerts</label></div>
    <fieldset class="w"><legend class="fs-6">Delivery</legend>${deliveries.map(d => `<div class="form-check form-check-inline"><input class="form-check-input" type="radio" name="delivery" id="${d}" value="${d}"${d === s.delivery ? ' checked' : ''}><label class="form-check-label" for="${d}">${d}</label></div>`).join('')}</fieldset>
    <div class="w form-check"><input class="form-check-input" type="checkbox" id="terms"><label class="form-check-label" for="terms">Accept terms</label></div>
    ${field('file', 'Attachment', '<input class="form-control" type="file" id="file">')}
  </div><div class="col">
    <div class="nav nav-tabs" role="tablist"><button class="nav-link active" data-bs-toggle="tab" data-bs-target="#overview" role="tab">Overview</button><button class="nav-link" data-bs-toggle="tab" data-bs-target="#reviews" role="tab">Reviews</button></div>
    <div class="w tab-content"><div class="tab-pane fade show active" id="overview" role="tabpanel">${text.overview}</div><div class="tab-pane fade" id="reviews" role="tabpanel">${text.reviews}</div></div>
    <div class="w accordion"><div class="accordion-item"><h2 class="accordion-header"><button class="accordion-button collapsed" data-bs-toggle="collapse" data-bs-target="#shipping" aria-expanded="false" aria-controls="shipping">Shipping</button></h2>
      <div class="accordion-collapse collapse" id="shipping"><div class="accordion-body">${text.shipping}</div></div></div></div>
    <div class="w dropdown"><button class="btn btn-secondary dropdown-toggle" data-bs-toggle="dropdown" aria-expanded="false">Actions</button>
      <ul class="dropdown-menu">${['Rename', 'Duplicate', 'Archive'].map(a => `<li><button class="dropdown-item"${a === 'Archive' ? ' disabled' : ''}>${a}</button></li>`).join('')}</ul></div>
    <div class="w"><button class="btn btn-primary" data-bs-toggle="modal" data-bs-target="#dialog">Delete account</button></div>
    <div class="w"><button class="btn btn-primary" id="save">Save draft</button></div>
    <div id="table"></div>
  </div><section class="result" aria-label="Result"></section></main>
  <div class="modal fade" id="dialog" tabindex="-1" aria-labelledby="sure" aria-hidden="true"><div class="modal-dialog"><div class="modal-content">
    <div class="modal-header"><h1 class="modal-title fs-5" id="sure">${text.sure}</h1></div><div class="modal-body">${text.warning}</div>
    <div class="modal-footer"><button class="btn btn-secondary" data-bs-dismiss="modal">Cancel</button><button class="btn btn-primary" id="confirm" data-bs-dismiss="modal">Confirm</button></div></div></div></div>
  <div class="toast-container position-fixed bottom-0 end-0 p-3"><div class="toast" id="toast" role="alert" aria-live="assertive" aria-atomic="true"><div class="toast-body">${text.toast}</div></div></div>`);

  select2(window, $);
  $('#country, #toppings').select2().on('change', e => set(e.target.id, $(e.target).val()));
  new TomSelect('#keywords', { create: true, persist: false, plugins: ['remove_button'], onChange: v => set('keywords', v.split(',')) });
  new TomSelect('#city', { onChange: v => set('city', v) });
  flatpickr('#date', { dateFormat: 'm/d/Y', allowInput: true, defaultDate: new Date(`${s.date}T00:00`), onChange: ([d]) => set('date', d && flatpickr.formatDate(d, 'Y-m-d')) });
  flatpickr('#time', { enableTime: true, noCalendar: true, dateFormat: 'H:i', time_24hr: true, defaultDate: s.time, onChange: (_, t) => set('time', t) });
  noUiSlider.create($('#volume')[0], { start: s.volume, step: 1, range: { min: 0, max: 10 }, format: { to: Math.round, from: Number }, handleAttributes: [{ 'aria-label': 'Volume' }] }).on('update', ([v]) => set('volume', v));
  new Tabulator('#table', {
    data: people, columns, layout: 'fitColumns', pagination: true, paginationSize: 5, selectableRows: true,
    rowHeader: { formatter: 'rowSelection', titleFormatter: 'rowSelection', headerSort: false, resizable: false, width: 50 },
  }).on('rowSelectionChanged', rows => set('selected', names(rows)));
  $('#quantity').on('input', e => set('quantity', e.target.value));
  $('#alerts, #terms').on('change', e => set(e.target.id, e.target.checked));
  $('[name=delivery]').on('change', e => set('delivery', e.target.value));
  $('#file').on('change', e => set('file', e.target.files[0]?.name));
  $('.dropdown-item').on('click', e => set('action', e.target.textContent));
  $('#confirm').on('click', () => set('deleted', true));
  $('#save').on('click', () => Toast.getOrCreateInstance('#toast').show());
  document.addEventListener('shown.bs.tab', e => set('tab', e.target.textContent));
  document.addEventListener('show.bs.modal', () => set('dialog', true));
  document.addEventListener('hide.bs.modal', () => set('dialog', false));
}
