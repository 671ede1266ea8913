import 'element-plus/dist/index.css';
import { computed, createApp, reactive } from 'vue/dist/vue.esm-bundler.js';
import ElementPlus, { ElMessage } from 'element-plus';
import * as data from './data.js';

createApp({
  setup() {
    // The table shows one page, so sorting is done here, over all the rows.
    const table = reactive({ page: 1, sort: {} });
    const rows = () => {
      const { prop, order } = table.sort, sign = { ascending: 1, descending: -1 }[order];
      return (sign ? data.people.toSorted((a, b) => (a[prop] > b[prop] ? sign : -sign)) : data.people).slice(table.page * 5 - 5, table.page * 5);
    };
    const columns = ['Name', 'Age'].map(title => ({ title, key: title, dataKey: title.toLowerCase(), width: 200 }));
    return { ...data, s: reactive({ ...data.initial }), table, rows: computed(rows), columns, ElMessage };
  },
  template: `<main class="page" v-if="long"><el-table-v2 :columns="columns" :data="members" :width="420" :height="380" /></main>
  <main class="page" v-else><el-form class="col" :model="s" label-width="auto">
    <el-form-item label="Country"><el-select v-model="s.country"><el-option v-for="c in countries" :key="c" :label="c" :value="c" /></el-select></el-form-item>
    <el-form-item label="Toppings"><el-select multiple v-model="s.toppings"><el-option v-for="t in toppings" :key="t" :label="t" :value="t" /></el-select></el-form-item>
    <el-form-item label="Keywords"><el-input-tag v-model="s.keywords" /></el-form-item>
    <el-form-item label="City"><el-autocomplete v-model="s.city" :fetch-suggestions="(q, done) => done(suggest(q).map(value => ({ value })))" /></el-form-item>
    <el-form-item label="Quantity"><el-input-number v-model="s.quantity" :min="1" :max="10" /></el-form-item>
    <el-form-item label="Start date"><el-date-picker v-model="s.date" format="MM/DD/YYYY" value-format="YYYY-MM-DD" /></el-form-item>
    <el-form-item label="Pickup time"><el-time-picker v-model="s.time" format="HH:mm" value-format="HH:mm" /></el-form-item>
    <el-form-item label="Verification code"><el-input-otp v-model="s.code" :length="6" /></el-form-item>
    <el-form-item label="Volume"><el-slider v-model="s.volume" :max="10" /></el-form-item>
    <el-form-item label="Order alerts"><el-switch v-model="s.alerts" /></el-form-item>
    <el-form-item label="Delivery"><el-radio-group v-model="s.delivery"><el-radio v-for="d in deliveries" :key="d" :value="d">{{ d }}</el-radio></el-radio-group></el-form-item>
    <el-form-item><el-checkbox v-model="s.terms" label="Accept terms" /></el-form-item>
    <el-form-item label="Attachment"><el-upload :auto-upload="false" :on-change="f => s.file = f.name" :on-remove="() => s.file = ''"><el-button>Click to upload</el-button></el-upload></el-form-item>
  </el-form><div class="col">
    <el-tabs class="w" v-model="s.tab"><el-tab-pane label="Overview" name="Overview">{{ text.overview }}</el-tab-pane><el-tab-pane label="Reviews" name="Reviews">{{ text.reviews }}</el-tab-pane></el-tabs>
    <el-collapse class="w"><el-collapse-item title="Shipping">{{ text.shipping }}</el-collapse-item></el-collapse>
    <!-- el-dropdown has no submenus; el-menu has. -->
    <el-menu class="w" mode="horizontal" menu-trigger="click" close-on-click-outside :ellipsis="false" @select="s.action = $event"><el-sub-menu index="Actions"><template #title>Actions</template>
      <el-menu-item v-for="a in ['Rename', 'Duplicate', 'Archive']" :key="a" :index="a" :disabled="a === 'Archive'">{{ a }}</el-menu-item>
      <el-sub-menu index="Export"><template #title>Export</template><el-menu-item index="PDF">PDF</el-menu-item><el-menu-item index="CSV">CSV</el-menu-item></el-sub-menu></el-sub-menu></el-menu>
    <div class="w"><el-dropdown trigger="click" @command="s.action = $event"><el-button>Share</el-button>
      <template #dropdown><el-dropdown-menu><el-dropdown-item command="Copy link">Copy link</el-dropdown-item><el-dropdown-item command="Embed">Embed</el-dropdown-item></el-dropdown-menu></template></el-dropdown></div>
    <div class="w"><el-button @click="s.dialog = true">Delete account</el-button><el-dialog v-model="s.dialog" :title="text.sure" width="400">{{ text.warning }}
      <template #footer><el-button @click="s.dialog = false">Cancel</el-button><el-button type="primary" @click="s.deleted = true; s.dialog = false">Confirm</el-button></template></el-dialog></div>
    <div class="w"><el-button @click="ElMessage.success(text.toast)">Save draft</el-button></div>
    <el-tree class="w" :data="folders" highlight-current @node-click="s.folder = $event.label" />
    <el-table :data="rows" row-key="id" @sort-change="table.sort = $event" @selection-change="s.selected = names($event)">
      <el-table-column type="selection" reserve-selection /><el-table-column prop="name" label="Name" sortable="custom" /><el-table-column prop="age" label="Age" sortable="custom" /></el-table>
    <el-pagination layout="prev, pager, next" v-model:current-page="table.page" :page-size="5" :total="people.length" />
  </div><section class="result" aria-label="Result"><p v-for="l in lines(s)">{{ l }}</p></section></main>`,
}).use(ElementPlus).mount('#root');
