import 'antd/dist/reset.css';
import { App, AutoComplete, Button, Checkbox, Collapse, DatePicker, Dropdown, Form, Input, InputNumber, Modal, Radio, Select, Slider, Switch, Table, Tabs, TimePicker, Tree, Upload } from 'antd';
import { DownOutlined, UploadOutlined } from '@ant-design/icons';
import dayjs from 'dayjs';
import { mount, countries, toppings, deliveries, people, members, long, folders, text, initial, suggest, names } from './app.jsx';

const options = values => values.map(value => ({ value, label: value }));
const item = (label, more) => ({ key: label, label, ...more });
const menu = [item('Rename'), item('Duplicate'), item('Archive', { disabled: true }), item('Export', { children: [item('PDF'), item('CSV')] })];
const columns = [{ title: 'Name', dataIndex: 'name', width: 200, sorter: (a, b) => a.name.localeCompare(b.name) }, { title: 'Age', dataIndex: 'age', width: 200, sorter: (a, b) => a.age - b.age }];
const start = dayjs(`${initial.date}T${initial.time}`);
const shown = { date: d => d?.format('YYYY-MM-DD'), time: d => d?.format('HH:mm'), file: names };
mount((s, set) => {
  const { message } = App.useApp();
  if (long) return [[<Table virtual rowKey="id" columns={columns} dataSource={members} pagination={false} scroll={{ x: 400, y: 380 }} />], []];
  const close = () => set('dialog')(false);
  const echo = changed => Object.entries(changed).forEach(([k, v]) => set(k)(shown[k] ? shown[k](v) : v));
  return [[
    <Form labelCol={{ span: 7 }} initialValues={{ ...initial, date: start, time: start, file: [] }} onValuesChange={echo}>
      <Form.Item label="Country" name="country"><Select options={options(countries)} /></Form.Item>
      <Form.Item label="Toppings" name="toppings"><Select mode="multiple" options={options(toppings)} /></Form.Item>
      <Form.Item label="Keywords" name="keywords"><Select mode="tags" /></Form.Item>
      <Form.Item label="City" name="city"><AutoComplete options={options(suggest(s.city))} /></Form.Item>
      <Form.Item label="Quantity" name="quantity"><InputNumber min={1} max={10} /></Form.Item>
      <Form.Item label="Start date" name="date"><DatePicker format="MM/DD/YYYY" /></Form.Item>
      <Form.Item label="Pickup time" name="time"><TimePicker format="HH:mm" /></Form.Item>
      <Form.Item label="Verification code" name="code"><Input.OTP length={6} /></Form.Item>
      <Form.Item label="Volume" name="volume"><Slider min={0} max={10} /></Form.Item>
      <Form.Item label="Order alerts" name="alerts"><Switch /></Form.Item>
      <Form.Item label="Delivery" name="delivery"><Radio.Group options={deliveries} /></Form.Item>
      <Form.Item label={null} name="terms" valuePropName="checked"><Checkbox>Accept terms</Checkbox></Form.Item>
      <Form.Item label="Attachment" name="file" valuePropName="fileList" getValueFromEvent={e => e.fileList}><Upload maxCount={1} beforeUpload={() => false}><Button icon={<UploadOutlined />}>Click to upload</Button></Upload></Form.Item>
    </Form>,
  ], [
    <Tabs activeKey={s.tab} onChange={set('tab')} items={[item('Overview', { children: text.overview }), item('Reviews', { children: text.reviews })]} />,
    <Collapse items={[item('Shipping', { children: text.shipping })]} />,
    <Dropdown trigger={['click']} menu={{ items: menu, onClick: e => set('action')(e.key) }}><Button>Actions <DownOutlined /></Button></Dropdown>,
    <><Button onClick={() => set('dialog')(true)}>Delete account</Button><Modal title={text.sure} open={s.dialog} okText="Confirm" onCancel={close} onOk={() => { set('deleted')(true); close(); }}>{text.warning}</Modal></>,
    <Button onClick={() => message.success(text.toast)}>Save draft</Button>,
    <Tree treeData={folders} fieldNames={{ title: 'label' }} onSelect={([key]) => set('folder')(key)} />,
    <Table size="small" rowKey="id" columns={columns} dataSource={people} pagination={{ pageSize: 5 }} rowSelection={{ onChange: (_, rows) => set('selected')(names(rows)) }} />,
  ]];
}, App);
