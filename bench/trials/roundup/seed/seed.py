# Fills a new Roundup tracker with invented users, keywords and issues, all with fixed dates.
import sys

from roundup import date, instance, password

now = "2024-01-08.09:00:00"
real_init = date.Date.__init__


def fixed_init(self, spec=".", *args, **kwargs):
    real_init(self, now if isinstance(spec, str) and spec == "." else spec, *args, **kwargs)


date.Date.__init__ = fixed_init
db = instance.open(sys.argv[1]).open("admin")
db.tx_Source = "cli"

for name, real, org, phone in [
    ("marta", "Marta Lindqvist", "Harbour Ferries", "555-0101"),
    ("owen", "Owen Pryce", "Harbour Ferries", "555-0102"),
    ("priya", "Priya Raman", "Quayside Software", "555-0103"),
    ("tomas", "Tomas Herrera", "Quayside Software", "555-0104"),
    ("ines", "Ines Duarte", "Beacon Testing", "555-0105"),
    ("felix", "Felix Obi", "Beacon Testing", "555-0106"),
    ("gwen", "Gwen Farrow", "Dockside Temps", "555-0107"),
]:
    db.user.create(username=name, realname=real, organisation=org, phone=phone, roles="User",
                   address=name + "@ferries.example",
                   password=password.Password(name + "-harbour-1", config=db.config))
for name in ["booking", "payments", "timetable", "mobile", "accessibility", "kiosk", "legacy"]:
    db.keyword.create(name=name)


def message(author, text):
    return db.msg.create(author=db.user.lookup(author), date=date.Date(now), content=text)


ISSUES = [  # day, creator, title, priority, status, assignee, keywords, first message
    ("02-01", "marta", "Card charged twice on return tickets", "critical", "in-progress", "priya", "booking payments", "Two customers were charged twice for one return ticket."),
    ("02-05", "owen", "Sunday timetable shows weekday sailings", "urgent", "chatting", "tomas", "timetable", "The 06:15 sailing is listed on Sundays but does not run."),
    ("02-09", "marta", "Refund email has the wrong amount", "bug", "testing", "priya", "payments", "The email says 42.00 but we refunded 24.00."),
    ("02-14", "owen", "Seat map unreadable on small phones", "bug", "unread", None, "mobile accessibility", "Seat numbers overlap on narrow screens."),
    ("02-20", "priya", "Add bicycle spaces to the booking form", "feature", "deferred", "owen", "booking", "Cyclists have to phone the office today."),
    ("03-04", "tomas", "Dark theme for the departures board", "wish", "unread", None, "timetable", "The board dazzles the night crew."),
    ("03-11", "marta", "Gift voucher rejected at checkout", "urgent", "need-eg", "marta", "booking payments", "Some vouchers are refused although they have credit."),
    ("03-18", "owen", "Timetable PDF link is broken", "bug", "resolved", "tomas", "timetable", "The winter PDF gives a not-found page."),
    ("04-02", "priya", "Screen reader skips the fare table", "bug", "in-progress", "marta", "accessibility", "The fare table has no headers."),
    ("04-15", "tomas", "Send a text when a sailing is cancelled", "feature", "unread", "owen", "mobile timetable", "Passengers only find out at the pier."),
    ("05-06", "felix", "Kiosk printer jams on long receipts", "bug", "unread", None, "kiosk", "Seen at the north pier."),
    ("05-07", "felix", "Kiosk clock runs four minutes slow", "bug", "unread", None, "kiosk", "Seen at the south pier."),
    ("05-08", "felix", "Kiosk screen dims too early", "bug", "chatting", None, "kiosk", "It dims after ten seconds."),
    ("05-09", "felix", "Kiosk coin slot refuses new coins", "bug", "chatting", None, "kiosk", "Only the new coins are refused."),
    ("05-10", "felix", "Kiosk speaker is too quiet", "bug", "chatting", None, "kiosk", "Hard to hear beside the engines."),
]
for day, creator, title, priority, status, assignee, keywords, text in ISSUES:
    now = "2024-%s.10:00:00" % day
    db.setCurrentUser(creator)
    db.issue.create(title=title, priority=db.priority.lookup(priority), status=db.status.lookup(status),
                    assignedto=assignee and db.user.lookup(assignee),
                    keyword=[db.keyword.lookup(k) for k in keywords.split()],
                    messages=[message(creator, text)])
    db.commit()

for now, author, issue, text in [
    ("2024-02-02.11:30:00", "priya", "1", "The gateway retries after a timeout. Working on a fix."),
    ("2024-02-03.14:45:00", "owen", "1", "Both customers have had their money back. See also issue3."),
]:
    db.setCurrentUser(author)
    db.issue.set(issue, messages=db.issue.get(issue, "messages") + [message(author, text)])
    db.commit()

now = "2024-02-12.08:20:00"
db.setCurrentUser("priya")
db.issue.set("3", files=[
    db.file.create(name="refund-log.txt", type="text/plain", content="Refunded 24.00, mailed 42.00\n"),
    db.file.create(name="amounts.csv", type="text/csv", content="refunded,mailed\n24.00,42.00\n")])
db.commit()

now = "2024-05-13.08:20:00"
db.setCurrentUser("felix")
db.issue.set("14", files=[
    db.file.create(name="coin-sizes.txt", type="text/plain", content="Old 22 mm, new 23 mm\n"),
    db.file.create(name="slot-log.txt", type="text/plain", content="Refused 9 coins\n")])
db.commit()
db.close()
