# Builds the Trac environment of an invented library software team, at the path given.
import hashlib
import os
import sys
from datetime import datetime

from trac.env import Environment
from trac.perm import PermissionSystem
from trac.ticket.model import Component, Milestone, Ticket, Version
from trac.util.datefmt import utc
from trac.wiki.model import WikiPage

path = sys.argv[1]
env = Environment(path, create=True, options=[
    ('project', 'name', 'Harbour Library'),
    ('project', 'descr', 'Software for the Harbour Library'),
    ('header_logo', 'src', ''),
    ('trac', 'database', 'sqlite:db/trac.db'),
    ('trac', 'default_timezone', 'UTC'),
    ('trac', 'default_date_format', 'iso8601'),
    ('trac', 'default_dateinfo_format', 'absolute'),
    ('notification', 'smtp_enabled', 'false'),
    ('ticket', 'default_component', 'Triage'),
    ('components', 'trac.web.auth.LoginModule', 'disabled'),
    ('components', 'trac.versioncontrol.*', 'disabled'),
    ('components', 'trac.about.*', 'disabled'),
    ('components', 'acct_mgr.api.*', 'enabled'),
    ('components', 'acct_mgr.htfile.HtDigestStore', 'enabled'),
    ('components', 'acct_mgr.web_ui.LoginModule', 'enabled'),
    ('account-manager', 'password_store', 'HtDigestStore'),
    ('account-manager', 'htdigest_file', 'users.htdigest'),
    ('account-manager', 'htdigest_realm', 'library'),
    ('account-manager', 'reset_password', 'false'),
])


def at(day, hour=10):
    return datetime.fromisoformat(day).replace(hour=hour, tzinfo=utc)


with open(os.path.join(path, 'users.htdigest'), 'w') as f:
    for user in ('maria', 'tom', 'priya', 'owen'):
        digest = hashlib.md5(f'{user}:library:bookworm42'.encode()).hexdigest()
        f.write(f'{user}:library:{digest}\n')
PermissionSystem(env).grant_permission('maria', 'TRAC_ADMIN')

with env.db_transaction as db:
    db('UPDATE wiki SET time=1672567200000000')  # The built-in help pages: 2023-01-01.
    for table in ('component', 'milestone', 'version'):
        db(f'DELETE FROM {table}')
for name, owner in [('Catalogue', 'priya'), ('Loans', 'tom'), ('Kiosk', 'owen'), ('Triage', '')]:
    c = Component(env)
    c.name, c.owner = name, owner
    c.insert()
for name, day in [('1.0', '2023-11-01'), ('1.1', '2024-02-01')]:
    v = Version(env)
    v.name, v.time = name, at(day)
    v.insert()
for name, due, done, text in [
    ('Pilot', '2024-01-31', '2024-01-29', 'First run at the Quay Street branch.'),
    ('Spring Release', '2024-04-30', None, 'Loans and fines for all branches.'),
    ('Summer Release', '2024-07-31', None, 'A better catalogue.'),
    ('Backlog', None, None, 'Not planned yet.'),
]:
    m = Milestone(env)
    m.name, m.description = name, text
    m.due, m.completed = due and at(due), done and at(done)
    m.insert()

SPRING, SUMMER = 'Spring Release', 'Summer Release'
# Tickets 1 to 12 are only read. No two scenarios share one of the rest.
TICKETS = [
    ('Overdue fine is charged twice', 'defect', 'critical', 'Loans', SPRING, 'tom', 'priya', 'assigned', ''),
    ('Barcode scanner drops the last digit', 'defect', 'blocker', 'Kiosk', SPRING, 'owen', 'tom', 'accepted', ''),
    ('Renew all loans with one button', 'enhancement', 'minor', 'Loans', SPRING, 'tom', 'maria', 'new', ''),
    ('Due date ignores bank holidays', 'defect', 'major', 'Loans', SPRING, 'tom', 'owen', 'closed', 'fixed'),
    ('Receipt prints a blank page', 'defect', 'trivial', 'Kiosk', SPRING, 'owen', 'priya', 'closed', 'duplicate'),
    ('Author search ignores accents', 'defect', 'major', 'Catalogue', SUMMER, 'priya', 'tom', 'new', ''),
    ('Show book covers in results', 'enhancement', 'minor', 'Catalogue', SUMMER, 'priya', 'maria', 'assigned', ''),
    ('Import the music collection', 'task', 'critical', 'Catalogue', SUMMER, 'maria', 'priya', 'accepted', ''),
    ('Large print mode', 'enhancement', 'major', 'Kiosk', SUMMER, 'owen', 'tom', 'closed', 'wontfix'),
    ('Order barcode labels', 'task', 'minor', 'Kiosk', 'Pilot', 'owen', 'maria', 'closed', 'fixed'),
    ('Train the front desk staff', 'task', 'major', 'Loans', 'Pilot', 'maria', 'tom', 'closed', 'fixed'),
    ('Load the first thousand titles', 'task', 'major', 'Catalogue', 'Pilot', 'priya', 'maria', 'closed', 'fixed'),
] + [(s, 'defect', 'major', 'Triage', 'Backlog', 'tom', 'owen', status, 'fixed' if status == 'closed' else '')
     for s, status in [
         ('Opening hours are out of date', 'new'), ('Newsletter link is broken', 'new'),
         ('Footer overlaps the map', 'new'), ('Room booking shows the wrong floor', 'closed'),
         ('Events page loads slowly', 'new'), ('Printer queue stalls on Mondays', 'new'),
         ('Wifi voucher expires early', 'new'), ('Wifi page has a typo', 'new'),
         ('Donation form loses the amount', 'new'), ('Staff rota cannot be exported', 'new'),
     ]]
TEXT = {1: 'A book returned three days late is fined 1.20 instead of 0.60. May be related to #4.',
        2: 'Happens on both machines by the front door.'}
for n, row in enumerate(TICKETS, 1):
    t = Ticket(env)
    t.populate(dict(zip(('summary', 'type', 'priority', 'component', 'milestone', 'owner', 'reporter'), row)))
    t['status'] = 'new' if row[7] == 'closed' else row[7]
    t['version'] = '1.1'
    t['description'] = TEXT.get(n, 'Raised at the weekly team meeting.')
    month = '2024-01' if row[4] == 'Pilot' else '2023-09' if n > 12 else '2024-03'
    t.insert(when=at(f'{month}-{n:02}'))
    if row[7] == 'closed':
        t['status'], t['resolution'] = 'closed', row[8]
        t.save_changes(row[5], 'Agreed with the branch manager.', when=at(f'{month}-{n + 10:02}', 15))
for who, text, day in [('tom', 'I can reproduce this on the test server.', '2024-03-02'),
                       ('owen', 'The night job runs twice on Sundays.', '2024-03-04'),
                       ('priya', 'Refunds have gone out to 14 readers.', '2024-03-06')]:
    Ticket(env, 1).save_changes(who, text, when=at(day, 12))

RULES = '''= Loan rules =
||= Item =||= Loan days =||= Renewals =||= Daily fine =||
|| Book || %d || 3 || 0.20 ||
|| DVD || 7 || 1 || 0.50 ||
|| Magazine || 14 || 0 || 0.10 ||
'''
for name, who, day, comment, text in [
    ('WikiStart', 'maria', '2024-01-02', '', '= Welcome to the Harbour Library tracker =\n'
     ' * [wiki:LoanRules Loan rules]\n * [wiki:KioskGuide Kiosk guide]\n'),
    ('LoanRules', 'maria', '2024-01-03', 'First draft', RULES % 14),
    ('LoanRules', 'tom', '2024-02-05', 'Longer book loans', RULES % 21),
    ('LoanRules', 'priya', '2024-02-20', 'Add the limit', RULES % 21 + '\nA reader may hold 12 items at once.\n'),
    ('KioskGuide', 'owen', '2024-01-08', '', '= Kiosk guide =\nHold the barcode under the red light.\n'),
    ('OldNotice', 'owen', '2023-09-08', '', '= Old notice =\nThe lift is out of order.\n'),
]:
    p = WikiPage(env, name)
    p.text = text
    p.save(who, comment, t=at(day))
env.shutdown()
