import { createApp, reactive, ref } from 'vue/dist/vue.esm-bundler.js';
import { Accordion, AccordionContent, AccordionHeader, AccordionPanel, AutoComplete, Button, Checkbox, Column, DataTable, DatePicker, Dialog, FileUpload, InputNumber, InputOtp, MultiSelect, RadioButton, Select, Slider, Tab, TabList, TabPanel, TabPanels, Tabs, TieredMenu, Toast, ToastService, ToggleSwitch, Tree, useToast } from 'primevue';
import PrimeVue from 'primevue/config';
import Aura from '@primeuix/themes/aura';
import dayjs from 'dayjs';
import * as data from './data.js';

createApp({
  components: { Accordion, AccordionContent, AccordionHeader, AccordionPanel, AutoComplete, Button, Checkbox, Column, DataTable, DatePicker, Dialog, FileUpload, InputNumber, InputOtp, MultiSelect, RadioButton, Select, Slider, Tab, TabList, TabPanel, TabPanels, Tabs, TieredMenu, Toast, ToggleSwitch, Tree },
  setup() {
    const s = reactive({ ...data.initial }), start = () => ref(new Date(`${s.date}T${s.time}`));
    const item = label => ({ label, disabled: label === 'Archive', command: () => { s.action = label; } });
    const actions = [...['Rename', 'Duplicate', 'Archive'].map(item), { label: 'Export', items: ['PDF', 'CSV'].map(item) }];
    const format = (d, how) => (d instanceof Date ? dayjs(d).format(how) : '');
    return { ...data, s, actions, format, toast: useToast(), date: start(), time: start(), found: ref([]), folder: ref(), chosen: ref([]) };
  },
  template: `<main class="page" v-if="long"><DataTable :value="members" scrollable scrollHeight="380px" :virtualScrollerOptions="{ itemSize: 46 }">
    <Column field="name" header="Name" style="height: 46px" /><Column field="age" header="Age" /></DataTable></main>
  <main class="page" v-else><div class="col">
    <div class="w"><label for="country">Country</label><Select fluid labelId="country" v-model="s.country" :options="countries" /></div>
    <div class="w"><label for="toppings">Toppings</label><MultiSelect fluid inputId="toppings" display="chip" v-model="s.toppings" :options="toppings" /></div>
    <div class="w"><label for="keywords">Keywords</label><AutoComplete fluid inputId="keywords" multiple :typeahead="false" v-model="s.keywords" /></div>
    <div class="w"><label for="city">City</label><AutoComplete fluid inputId="city" v-model="s.city" :suggestions="found" @complete="found = suggest($event.query)" /></div>
    <div class="w"><label for="quantity">Quantity</label><InputNumber fluid inputId="quantity" showButtons :min="1" :max="10" v-model="s.quantity" /></div>
    <div class="w"><label for="date">Start date</label><DatePicker fluid inputId="date" showIcon v-model="date" @update:modelValue="s.date = format($event, 'YYYY-MM-DD')" /></div>
    <div class="w"><label for="time">Pickup time</label><DatePicker fluid inputId="time" timeOnly hourFormat="12" v-model="time" @update:modelValue="s.time = format($event, 'HH:mm')" /></div>
    <div class="w"><label>Verification code</label><InputOtp :length="6" integerOnly v-model="s.code" /></div>
    <div class="w"><span id="volume">Volume</span><Slider aria-labelledby="volume" style="margin-top: 12px" :max="10" v-model="s.volume" /></div>
    <div class="w"><ToggleSwitch inputId="alerts" v-model="s.alerts" /> <label for="alerts">Order alerts</label></div>
    <fieldset class="w"><legend>Delivery</legend><span v-for="d in deliveries" style="margin-right: 16px"><RadioButton name="delivery" :inputId="d" :value="d" v-model="s.delivery" /> <label :for="d">{{ d }}</label></span></fieldset>
    <div class="w"><Checkbox inputId="terms" binary v-model="s.terms" /> <label for="terms">Accept terms</label></div>
    <FileUpload mode="basic" chooseLabel="Attachment" customUpload @select="s.file = $event.files[0].name" />
  </div><div class="col">
    <Tabs v-model:value="s.tab"><TabList><Tab value="Overview">Overview</Tab><Tab value="Reviews">Reviews</Tab></TabList>
      <TabPanels><TabPanel value="Overview">{{ text.overview }}</TabPanel><TabPanel value="Reviews">{{ text.reviews }}</TabPanel></TabPanels></Tabs>
    <Accordion class="w"><AccordionPanel value="0"><AccordionHeader>Shipping</AccordionHeader><AccordionContent>{{ text.shipping }}</AccordionContent></AccordionPanel></Accordion>
    <div class="w"><Button label="Actions" aria-haspopup="true" aria-controls="actions" @click="$refs.menu.toggle($event)" /><TieredMenu ref="menu" id="actions" popup :model="actions" /></div>
    <div class="w"><Button label="Delete account" @click="s.dialog = true" /><Dialog modal v-model:visible="s.dialog" :header="text.sure">{{ text.warning }}
      <template #footer><Button label="Cancel" severity="secondary" @click="s.dialog = false" /><Button label="Confirm" @click="s.deleted = true; s.dialog = false" /></template></Dialog></div>
    <div class="w"><Button label="Save draft" @click="toast.add({ severity: 'success', summary: text.toast, life: 3000 })" /><Toast /></div>
    <Tree :value="folders" selectionMode="single" v-model:selectionKeys="folder" @nodeSelect="s.folder = $event.label" @nodeUnselect="s.folder = ''" />
    <DataTable :value="people" dataKey="id" paginator :rows="5" v-model:selection="chosen" @update:selection="s.selected = names($event)">
      <Column selectionMode="multiple" /><Column field="name" header="Name" sortable /><Column field="age" header="Age" sortable /></DataTable>
  </div><section class="result" aria-label="Result"><p v-for="l in lines(s)">{{ l }}</p></section></main>`,
}).use(PrimeVue, { theme: { preset: Aura } }).use(ToastService).mount('#root');
