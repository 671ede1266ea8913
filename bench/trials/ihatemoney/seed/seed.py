# Builds the seed database of invented projects, people and bills. Usage: seed.py DB
import sys
from datetime import date

from ihatemoney.models import Bill, Person, Project, db
from serve import hashed, make_app
from sqlalchemy import text


def project(id, name, code, currency, people, bills):
    db.session.add(Project(id=id, name=name, password=hashed(code),
                           contact_email=id + "@example.com", default_currency=currency))
    db.session.commit()
    who = {}
    for person, weight in people.items():
        who[person] = Person(name=person, weight=weight, project_id=id)
        db.session.add(who[person])
        db.session.commit()
    for day, what, payer, amount, owers in bills:
        bill = Bill(amount=amount, date=date.fromisoformat(day), what=what, payer_id=who[payer].id,
                    owers=[who[n] for n in (owers.split() or who)], external_link="",
                    original_currency=currency, project_default_currency=currency)
        bill.creation_date = bill.date
        db.session.add(bill)
        db.session.commit()


with make_app(sys.argv[1]).app_context():
    # Only ever read.
    project("flat", "Maple Street Flat", "maple-42", "EUR", dict(Ann=1, Ben=1, Cleo=1, Dev=1), [
        ("2024-01-08", "Internet", "Ann", 40, ""),
        ("2024-01-20", "Groceries", "Ben", 86, ""),
        ("2024-02-03", "Electricity", "Ann", 120, ""),
        ("2024-02-14", "Cinema", "Cleo", 25, "Cleo Dev"),
        ("2024-03-02", "Takeaway", "Dev", 36, "Ann Ben Dev"),
        ("2024-03-15", "Kettle", "Ben", 30, ""),
    ])
    project("office", "Office Coffee", "beans-7", "EUR", dict(Omar=1, Pia=1), [
        (date.fromordinal(date(2024, 1, 1).toordinal() + n).isoformat(), f"Coffee run {n + 1:03}",
         ("Omar", "Pia")[n % 2], 4, "") for n in range(103)
    ])
    # One project for each scenario that changes data. The private code is always "open-sesame".
    for id, name in dict(
        pizza="Pizza Night", lunch="Lunch Club", picnic="Picnic", bakery="Bakery Fund",
    ).items():
        project(id, name, "open-sesame", "EUR", dict(Ann=1, Ben=1), [])
    for id, name in dict(
        cabin="Cabin Weekend", ski="Ski Trip", camping="Camping", festival="Festival", lake="Lake Trip",
        coast="Coast Trip", hike="Hiking Trip", canal="Canal Trip", rome="Rome Trip", oslo="Oslo Trip",
        porto="Porto Trip", riga="Riga Trip", bern="Bern Trip", york="York Trip", cork="Cork Trip",
    ).items():
        # 7.2.1 answers "Register settlement" with a 500 if the project has a currency, so one has none.
        currency = "XXX" if id == "hike" else "EUR"
        project(id, name, "open-sesame", currency, dict(Ann=1, Ben=1, Cleo=1), [
            ("2024-05-10", "Train tickets", "Ann", 90, ""),
            ("2024-05-11", "Dinner", "Ben", 45, ""),
            ("2024-05-12", "Snacks", "Cleo", 12, ""),
        ])
    db.session.execute(text("""UPDATE "transaction" SET issued_at = datetime('2024-06-01 09:00:00', '+' || id || ' minutes')"""))
    db.session.commit()
