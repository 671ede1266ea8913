# Invented users, queues, tickets and articles, all with fixed dates.
from datetime import datetime, timedelta, timezone

import django

django.setup()
from django.contrib.auth.models import User
from django.contrib.sites.models import Site
from helpdesk.models import (
    Checklist, ChecklistTemplate, FollowUp, KBCategory, KBItem, PreSetReply, Queue, Ticket, TicketDependency,
)

START = datetime(2024, 3, 1, 9, 0, tzinfo=timezone.utc)
Site.objects.update_or_create(pk=1, defaults={"domain": "127.0.0.1", "name": "Larkfield Helpdesk"})
users = {
    name: User.objects.create_user(
        name, f"{name}@larkfield.example", "lark-2024", first_name=name.title(), last_name=last,
        is_staff=True, is_superuser=name == "nora", date_joined=START)
    for name, last in [("nora", "Quist"), ("omar", "Haddad"), ("priya", "Menon")]
}
# Billing and Facilities are only ever read. Scenarios write in Workshop alone.
queues = {
    name[0]: Queue.objects.create(
        title=name, slug=name.lower(), email_address=f"{name.lower()}@larkfield.example", allow_public_submission=True)
    for name in ["Billing", "Facilities", "Workshop"]
}
OPEN, REOPENED, RESOLVED, CLOSED = 1, 2, 3, 4
ROWS = [
    ("B", "Invoice 4471 charged twice", OPEN, 1, "omar", "greta", "The card statement shows two payments of 186.40."),
    ("B", "Refund for cancelled order", OPEN, 2, "priya", "hugo", "The order was cancelled before it shipped."),
    ("B", "Invoice 4502 has wrong VAT rate", REOPENED, 3, "omar", "ines", "The rate should be the reduced one."),
    ("B", "Change of bank details", OPEN, 4, None, "jonas", "We moved to another bank in February."),
    ("B", "Invoice 4390 never arrived", RESOLVED, 3, "priya", "greta", "Nothing came in the post."),
    ("B", "Annual statement request", CLOSED, 5, "omar", "hugo", "Our auditor asks for last year's figures."),
    ("F", "Lift stuck on third floor", OPEN, 1, "priya", "karin", "Nobody is inside."),
    ("F", "Kitchen tap drips", OPEN, 4, None, "jonas", "It drips all night."),
    ("F", "Badge reader rejects visitors", OPEN, 2, "omar", "ines", "Day passes get a red light."),
    ("F", "Meeting room too cold", REOPENED, 3, "priya", "karin", "The thermostat stays at 16 degrees."),
    ("F", "Parking barrier is slow", OPEN, 5, None, "hugo", "It takes a minute to rise."),
    ("F", "Replace lobby carpet", RESOLVED, 4, "omar", "karin", "It is worn by the door."),
] + [
    ("W", title, OPEN, 3, None, "lena", "Reported during the weekly workshop round.")
    for title in [
        "Drill press wobbles", "Bandsaw blade is blunt", "Lathe guard is cracked", "Compressor loses pressure",
        "Sander belt slips", "Welder trips the fuse", "Vice jaw is loose", "Router bit is missing",
        "Dust extractor is full", "Grinder wheel is chipped", "Planer leaves ridges", "Kiln door sticks",
        "Forklift yearly service", "Hoist yearly service", "Paint booth needs filters", "Order booth filters",
        "Glue gun leaks", "Jigsaw cable is frayed", "Torque wrench needs calibration", "Ladder rung is bent",
    ]
]
t = {}
for n, (queue, title, status, priority, owner, who, text) in enumerate(ROWS, 1):
    when = START + timedelta(days=3 * n)
    t[n] = Ticket.objects.create(
        title=title, queue=queues[queue], status=status, priority=priority, assigned_to=users.get(owner),
        submitter_email=f"{who}@customer.example", description=text,
        resolution="Done and confirmed by phone." if status >= RESOLVED else None)
    FollowUp.objects.create(ticket=t[n], date=when, title="Ticket Opened", comment=text, public=True)
for hours, who, public, minutes, text in [
    (2, "omar", True, 20, "We have asked the bank to trace the second payment."),
    (26, "priya", False, 45, "The gateway retried after a timeout."),
]:
    FollowUp.objects.create(
        ticket=t[1], date=START + timedelta(days=3, hours=hours), title="Comment", comment=text, public=public,
        user=users[who], time_spent=timedelta(minutes=minutes))
TicketDependency.objects.create(ticket=t[27], depends_on=t[28])
TASKS = ["Check brakes", "Grease chain", "Test horn", "Sign logbook"]
ChecklistTemplate.objects.create(name="Safety round", task_list=["Isolate power", "Inspect guards", "Run a test piece"])
for n in (25, 26):
    checklist = Checklist.objects.create(ticket=t[n], name="Service steps")
    for position, task in enumerate(TASKS):
        checklist.tasks.create(description=task, position=position, completion_date=None if position else START + timedelta(days=90))
for n in t:
    when = START + timedelta(days=3 * n)
    Ticket.objects.filter(pk=n).update(created=when, modified=when + timedelta(days=2))

# Overdue open tickets are the ones that the Kanban board shows.
for n, day in [(7, 5), (10, 8), (17, 10), (30, 12)]:
    Ticket.objects.filter(pk=n).update(due_date=datetime(2024, 7, day, tzinfo=timezone.utc))

PreSetReply.objects.create(name="Parts on order", body="The spare parts are on order and arrive within five days.")
PreSetReply.objects.create(name="Engineer booked", body="An engineer is booked for the next working day.")
for name, queue, text, items in [
    ("Payments", "B", "Invoices, refunds and ways to pay.", [
        ("Refund times", "How long does a refund take?", "A refund reaches the account within 10 working days."),
        ("Ways to pay", "Which ways to pay are accepted?", "Bank transfer and debit card are accepted.")]),
    ("Building", "F", "Access, parking and rooms.", [
        ("Opening hours", "When is the building open?", "The doors are open from 07:00 to 19:00 on weekdays."),
        ("Visitor parking", "Where do visitors park?", "Visitors use bays 12 to 18.")]),
]:
    category = KBCategory.objects.create(name=name, title=name, slug=name.lower(), description=text, queue=queues[queue])
    for order, (title, question, answer) in enumerate(items):
        KBItem.objects.create(category=category, title=title, question=question, answer=answer, order=order)
KBItem.objects.update(last_updated=START)
