"""Fills an empty database. Every password is the username followed by "-pass"."""

from datetime import date, datetime

import django

django.setup()

from django.contrib.auth.models import Group, User
from django.core.files.base import ContentFile
from django.utils.text import slugify
from todo.models import Attachment, Comment, Task, TaskList


def user(first, last, groups, staff=False):
    name = first.lower()
    account = User.objects.create_user(
        name, f"{name}@example.com", f"{name}-pass", first_name=first, last_name=last, is_staff=staff
    )
    account.groups.set(groups)
    return account


def task_list(group, name, *titles):
    made = TaskList.objects.create(group=group, name=name, slug=slugify(name))
    for title in titles:
        task(made, title)
    return made


def task(parent, title, by=None, to=(), due=None, note="", done=False):
    made = Task.objects.create(
        task_list=parent,
        title=title,
        created_by=by or maya,
        created_date=date(2024, 1, 15),
        due_date=due,
        note=note,
        priority=parent.task_set.count() + 1,
    )
    made.assigned_to.set(to)
    if done:  # save() would stamp today's date.
        Task.objects.filter(pk=made.pk).update(completed=True, completed_date=date(2024, 2, 1))
    return made


def comment(parent, author, day, body):
    Comment.objects.create(task=parent, author=author, date=datetime(2024, 1, day, 10), body=body)


def attach(parent, author, name):
    Attachment.objects.create(
        task=parent,
        added_by=author,
        timestamp=datetime(2024, 1, 20, 10),
        file=ContentFile(b"item,cost\nsample,10\n", name=name),
    )


office, projects, garden = (Group.objects.create(name=n) for n in ("Office", "Projects", "Garden"))
maya = user("Maya", "Okafor", [office, projects], staff=True)
tom = user("Tom", "Lindqvist", [office, projects])
priya = user("Priya", "Nair", [office, projects])
leo = user("Leo", "Brandt", [garden])
ines = user("Ines", "Duarte", [garden])

# Office and Garden: no scenario changes these.
move = task_list(office, "Office Move")
task(move, "Sign the lease", to=[maya], due=date(2024, 3, 1), note="Unit 4, Harbour Road.")
movers = task(move, "Book the movers", priya, [tom], date(2040, 5, 14), "Three quotes are in.")
task(move, "Order packing crates", tom, [tom, priya], date(2040, 4, 30))
task(move, "Redirect the post")
task(move, "Measure the new floor", tom, [priya], done=True)
task(move, "Give notice to the landlord", to=[maya], done=True)
comment(movers, tom, 16, "Swift Vans are the cheapest.")
comment(movers, priya, 18, "Go with Atlas, they are insured.")
attach(movers, priya, "quotes.csv")
attach(movers, tom, "inventory.csv")

billing = task_list(office, "Billing")
task(billing, "Chase the Acme invoice", to=[tom])
task(billing, "Send the March invoice", to=[priya], done=True)
task(billing, "Reconcile the bank account", note="One invoice is missing from the statement.")

beds = task_list(garden, "Vegetable Beds")
task(beds, "Sow the carrots", ines, [leo])
task(beds, "Net the cabbages", leo, [ines])
task(beds, "Dig in the compost", ines, [leo], done=True)
shed = task_list(garden, "Tool Shed")
task(shed, "Sharpen the shears", leo, [leo])
task(shed, "Pay the greenhouse invoice", leo, [ines])

# Projects: one list for each true scenario that changes data.
task_list(projects, "Errands", "Collect the parcel")
task_list(projects, "Website", "Fix the footer")
task_list(projects, "Kitchen", "Descale the kettle", "Defrost the freezer", "Restock the coffee")
task(task_list(projects, "Safety", "Check the exits"), "Test the fire alarm", done=True)
task_list(projects, "Newsletter", "Draft the spring issue")
task(task_list(projects, "Hiring"), "Screen the applicants", to=[tom])
task_list(projects, "Inbox", "Renew the domain", "Sort the receipts")
task_list(projects, "Renewals", "Renew the insurance")
task_list(projects, "Storeroom", "Scrap the fax machine", "Label the shelves")
task_list(projects, "Summer Party", "Choose a caterer")
task_list(projects, "Old Campaign", "Print the flyers", "Book the billboard")
task_list(projects, "Release", "Write the changelog", "Tag the build", "Run the smoke tests")
task_list(projects, "Helpdesk")
network = task_list(projects, "Network", "Replace the router")
comment(task(network, "Wifi keeps dropping"), tom, 17, "It happens every day at noon.")
budget = task(task_list(projects, "Budget"), "Approve the forecast")
attach(budget, maya, "draft.csv")
attach(budget, maya, "final.csv")

# The same for the false scenarios.
task_list(projects, "Library", "Catalogue the journals")
task_list(projects, "Fleet", "Wash the van", "Rotate the tyres", "Top up the oil")
task_list(projects, "Training", "Book the first aid course")
task_list(projects, "Reception", "Water the ferns")
task_list(projects, "Podcast", "Record the intro", "Edit the audio", "Publish the episode")
task_list(projects, "Triage", "Patch the roof")
task_list(projects, "Repairs", "Oil the hinges")

# Kept for the objectives.
task_list(projects, "Travel", "Reserve the hotel", "Apply for the visa")
