# Writes the seed ledgers into the given folder: a household one to read, and small club ones to change.
import shutil
import sys
from pathlib import Path

out = Path(sys.argv[1])
(out / "clubs").mkdir(parents=True)
shutil.copy(Path(__file__).with_name("household.beancount"), out)
(out / "papers").mkdir()
(out / "papers/2024-01-02 lease.txt").write_text("Lease for 14 Alder Road. Rent: 900 EUR a month.\n")
(out / "papers/2024-03-31 statement.txt").write_text("Checking statement, first quarter of 2024.\n")

CLUB = """option "title" "{name} Club"
option "operating_currency" "EUR"
2024-01-01 custom "fava-option" "language" "en"
2024-01-01 custom "fava-option" "auto-reload" "true"

2024-01-01 open Assets:Cashbox EUR
2024-01-01 open Income:Dues EUR
2024-01-01 open Expenses:Supplies EUR

2024-01-10 * "Members" "Annual dues"
  Assets:Cashbox      300.00 EUR
  Income:Dues        -300.00 EUR

2024-02-05 * "Paper Mill" "Posters"
  Expenses:Supplies    40.00 EUR
  Assets:Cashbox      -40.00 EUR

2024-03-08 * "Town Hall" "Room hire"
  Expenses:Supplies    25.00 EUR
  Assets:Cashbox      -25.00 EUR
"""
for name in "Book Chess Film Garden Rowing Tennis".split():
    text = CLUB.format(name=name)
    if name == "Tennis":  # One deliberate error.
        text += "\n2024-04-01 balance Assets:Cashbox 250.00 EUR\n"
    (out / "clubs" / f"{name.lower()}.beancount").write_text(text)
