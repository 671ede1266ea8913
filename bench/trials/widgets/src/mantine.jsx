import '@mantine/core/styles.css';
import '@mantine/dates/styles.css';
import '@mantine/notifications/styles.css';
import { useState } from 'react';
import { Accordion, Autocomplete, Button, Checkbox, FileInput, Group, Input, MantineProvider, Menu, Modal, MultiSelect, NumberInput, Pagination, PinInput, Radio, Select, Slider, Switch, Table, Tabs, TagsInput, Text, Tree, UnstyledButton } from '@mantine/core';
import { DateInput, TimePicker } from '@mantine/dates';
import { Notifications, notifications } from '@mantine/notifications';
import dayjs from 'dayjs';
import customParseFormat from 'dayjs/plugin/customParseFormat';
import { mount, countries, toppings, cities, deliveries, people, folders, text } from './app.jsx';

dayjs.extend(customParseFormat);
mount((s, set) => {
  const [page, setPage] = useState(1), [sort, setSort] = useState({});
  const bind = key => ({ value: s[key], onChange: set(key) });
  const tick = key => ({ checked: s[key], onChange: e => set(key)(e.currentTarget.checked) });
  const close = () => set('dialog')(false);
  const item = a => <Menu.Item key={a} disabled={a === 'Archive'} onClick={() => set('action')(a)}>{a}</Menu.Item>;
  const leaf = ({ node, expanded, hasChildren, elementProps }) => <Group gap={5} {...elementProps} onClick={e => { elementProps.onClick(e); set('folder')(node.value); }}>{hasChildren && <span>{expanded ? '▾' : '▸'}</span>}<span>{node.label}</span></Group>;
  // Mantine's table is only markup: sorting, paging and selection are the developer's.
  const rows = (sort.by ? people.toSorted((a, b) => (a[sort.by] > b[sort.by] ? sort.sign : -sort.sign)) : people).slice(page * 5 - 5, page * 5);
  const th = (label, by) => <Table.Th><UnstyledButton onClick={() => setSort({ by, sign: sort.by === by ? -sort.sign : 1 })}>{label}{sort.by === by && (sort.sign > 0 ? ' ↑' : ' ↓')}</UnstyledButton></Table.Th>;
  const toggle = name => set('selected')(s.selected.includes(name) ? s.selected.filter(n => n !== name) : [...s.selected, name]);
  return [[
    <Select label="Country" data={countries} {...bind('country')} />,
    <MultiSelect label="Toppings" data={toppings} {...bind('toppings')} />,
    <TagsInput label="Keywords" {...bind('keywords')} />,
    <Autocomplete label="City" data={cities} {...bind('city')} />,
    <NumberInput label="Quantity" min={1} max={10} {...bind('quantity')} />,
    <DateInput label="Start date" valueFormat="MM/DD/YYYY" {...bind('date')} />,
    <TimePicker label="Pickup time" withDropdown {...bind('time')} />,
    <Input.Wrapper label="Verification code"><PinInput length={6} type="number" oneTimeCode {...bind('code')} /></Input.Wrapper>,
    <><Text size="sm">Volume</Text><Slider thumbLabel="Volume" min={0} max={10} {...bind('volume')} /></>,
    <Switch label="Order alerts" {...tick('alerts')} />,
    <Radio.Group label="Delivery" {...bind('delivery')}><Group>{deliveries.map(d => <Radio key={d} value={d} label={d} />)}</Group></Radio.Group>,
    <Checkbox label="Accept terms" {...tick('terms')} />,
    <FileInput label="Attachment" placeholder="Pick a file" onChange={f => set('file')(f?.name)} />,
  ], [
    <Tabs {...bind('tab')}><Tabs.List><Tabs.Tab value="Overview">Overview</Tabs.Tab><Tabs.Tab value="Reviews">Reviews</Tabs.Tab></Tabs.List><Tabs.Panel value="Overview">{text.overview}</Tabs.Panel><Tabs.Panel value="Reviews">{text.reviews}</Tabs.Panel></Tabs>,
    <Accordion><Accordion.Item value="shipping"><Accordion.Control>Shipping</Accordion.Control><Accordion.Panel>{text.shipping}</Accordion.Panel></Accordion.Item></Accordion>,
    <Menu width={160}><Menu.Target><Button>Actions</Button></Menu.Target><Menu.Dropdown>{['Rename', 'Duplicate', 'Archive'].map(item)}<Menu.Sub><Menu.Sub.Target><Menu.Sub.Item>Export</Menu.Sub.Item></Menu.Sub.Target><Menu.Sub.Dropdown>{['PDF', 'CSV'].map(item)}</Menu.Sub.Dropdown></Menu.Sub></Menu.Dropdown></Menu>,
    <><Button onClick={() => set('dialog')(true)}>Delete account</Button><Modal opened={s.dialog} onClose={close} title={text.sure}>{text.warning}<Group mt="md"><Button variant="default" onClick={close}>Cancel</Button><Button onClick={() => { set('deleted')(true); close(); }}>Confirm</Button></Group></Modal></>,
    <Button onClick={() => notifications.show({ message: text.toast })}>Save draft</Button>,
    <Tree data={folders} selectOnClick renderNode={leaf} />,
    <Table><Table.Thead><Table.Tr><Table.Th />{th('Name', 'name')}{th('Age', 'age')}</Table.Tr></Table.Thead><Table.Tbody>
      {rows.map(r => <Table.Tr key={r.id}><Table.Td><Checkbox aria-label="Select row" checked={s.selected.includes(r.name)} onChange={() => toggle(r.name)} /></Table.Td><Table.Td>{r.name}</Table.Td><Table.Td>{r.age}</Table.Td></Table.Tr>)}
    </Table.Tbody></Table>,
    <Pagination total={2} value={page} onChange={setPage} />,
  ]];
}, p => <MantineProvider><Notifications />{p.children}</MantineProvider>);
