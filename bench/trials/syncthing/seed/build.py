# Writes invented devices, folders and files, and turns off all that calls out. Usage: build.py SEED_DIR
import base64, copy, hashlib, os, sys
import xml.etree.ElementTree as ET
from datetime import datetime, timezone

seed = sys.argv[1]
tree = ET.parse(f'{seed}/config/config.xml')
root = tree.getroot()


def put(parent, **values):
    for name, value in values.items():
        node = parent.find(name)
        if node is None:
            node = ET.SubElement(parent, name)
        node.text = str(value)


def device_id(name):
    abc = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567'
    raw = base64.b32encode(hashlib.sha256(name.encode()).digest()).decode()[:52]
    out = ''
    for i in range(0, 52, 13):
        part = raw[i:i + 13]
        total = sum(sum(divmod(abc.index(c) * (1 + n % 2), 32)) for n, c in enumerate(part))
        out += part + abc[-total % 32]
    return '-'.join(out[i:i + 7] for i in range(0, 56, 7))


def write(path, text, day='2024-03-01 09:00'):
    path = f'{seed}/home/{path}'
    os.makedirs(os.path.dirname(path), exist_ok=True)
    with open(path, 'w') as f:
        f.write(text)
    t = datetime.fromisoformat(day).replace(tzinfo=timezone.utc).timestamp()
    os.utime(path, (t, t))


options = root.find('options')
put(options, listenAddress='tcp://127.0.0.1:0', globalAnnounceEnabled='false', localAnnounceEnabled='false',
    relaysEnabled='false', natEnabled='false', stunKeepaliveStartS=0, announceLANAddresses='false',
    urAccepted=-1, urSeen=3, urURL='', crashReportingEnabled='false', crashReportingURL='',
    autoUpgradeIntervalH=0, releasesURL='', startBrowser='false', restartOnWakeup='false',
    setLowPriority='false', minHomeDiskFree=0)
options.remove(options.find('unackedNotificationID'))
put(root.find('gui'), address='@SOCKET@')
root.find('device').set('name', 'Studio Desktop')
template = root.find('defaults/folder')
template.set('fsWatcherEnabled', 'false')
put(template, minDiskFree=0)

# Every address is "dynamic" and discovery is off, so no device is ever dialled.
for name, attrs, values in [
    ('Attic NAS', {'compression': 'always'}, {'maxRecvKbps': 500, 'maxSendKbps': 250}),
    ('Maya Laptop', {'introducer': 'true'}, {}),
    ('Old Tablet', {}, {'paused': 'true'}),
    ('Omar Phone', {'compression': 'never'}, {}),
    ('Spare Netbook', {}, {}),
]:
    d = copy.deepcopy(root.find('defaults/device'))
    d.attrib.update(id=device_id(name), name=name, **attrs)
    put(d, **values)
    root.insert(0, d)

for fid, label, attrs, values, shared, versioning, files in [
    ('arch-2022', 'Archive', {}, {'paused': 'true'}, ['Attic NAS'], None, {'ledger.txt': 900}),
    ('docs-main', 'Documents', {}, {'order': 'alphabetic'}, ['Attic NAS', 'Maya Laptop'], ('simple', {'keep': '7'}),
     {'budget.csv': 1024, 'letter.txt': 512, 'minutes.txt': 512, 'taxes/return.txt': 2048}),
    ('inbox-scan', 'Inbox', {'type': 'receiveonly'}, {}, ['Omar Phone'], None,
     {'parcel-label.txt': 300, 'receipt.txt': 120, 'warranty.txt': 640}),
    ('photos-fam', 'Photos', {'type': 'sendonly', 'rescanIntervalS': '7200'}, {}, ['Attic NAS', 'Omar Phone'], None,
     {'beach.raw': 4096, 'garden.raw': 4096, 'trip/lake.raw': 2048, 'trip/hill.raw': 1024, 'party/cake.raw': 1024}),
    ('recipes-01', 'Recipes', {}, {}, [], ('trashcan', {'cleanoutDays': '0'}), {'soup.txt': 200, 'bread.txt': 300}),
    ('transfer-3', 'Transfer', {'type': 'receiveonly'}, {}, ['Spare Netbook'], None, {'stray.txt': 80}),
    ('workshop-9', 'Workshop', {}, {}, [], ('simple', {'keep': '5'}), {'shelf.txt': 100}),
]:
    f = copy.deepcopy(template)
    f.attrib.update(id=fid, label=label, path=f'~/{label}', **attrs)
    put(f, **values)
    for name in shared:
        ET.SubElement(f, 'device', id=device_id(name))
    if versioning:
        f.find('versioning').set('type', versioning[0])
        for k, v in versioning[1].items():
            ET.SubElement(f.find('versioning'), 'param', key=k, val=v)
    root.insert(0, f)
    os.makedirs(f'{seed}/home/{label}/.stfolder')
    for name, size in files.items():
        write(f'{label}/{name}', (name * size)[:size])

write('Photos/.stignore', '*.tmp\nThumbs.db\n')
for name, day in [('budget~20240110-090000.csv', '2024-01-10 09:00'), ('budget~20240214-153000.csv', '2024-02-14 15:30'),
                  ('letter~20240120-110000.txt', '2024-01-20 11:00'), ('minutes~20240205-081500.txt', '2024-02-05 08:15')]:
    write(f'Documents/.stversions/{name}', 'An older copy.\n', day)
write('Workshop/.stversions/bench~20240220-100000.txt', 'b' * 250, '2024-02-20 10:00')
tree.write(f'{seed}/config/config.xml')
