# Makes invented users and records through Kinto's API, at fixed dates, and saves the memory backends.
import base64
import datetime
import json
import pickle
import sys

import time_machine
from app import make
from webob import Request

app, registry = make()
now = datetime.datetime(2024, 3, 4, 9, 0, tzinfo=datetime.timezone.utc)


def put(path, data=None, permissions=None, user="marta", method="PUT"):
    global now
    now += datetime.timedelta(minutes=1)
    body = {"data": data or {}}
    if permissions:
        body["permissions"] = permissions
    request = Request.blank("/v1" + path, method=method, content_type="application/json")
    request.body = json.dumps(body).encode()
    if user:
        token = base64.b64encode(f"{user}:{user}-pass-1".encode()).decode()
        request.headers["Authorization"] = "Basic " + token
    with time_machine.travel(now, tick=False):
        response = request.get_response(app)
    assert response.status_code < 300, (path, response.text)


for name in ("marta", "owen", "priya", "sam"):
    put(f"/accounts/{name}", {"password": f"{name}-pass-1"}, user=None)

# The library bucket is only read by the scenarios.
put("/buckets/library", {}, {"read": ["account:owen"]})
BOOKS = "/buckets/library/collections/books"
put(BOOKS, {
    "schema": {"type": "object", "required": ["title", "author"], "properties": {
        "title": {"type": "string", "title": "Title"},
        "author": {"type": "string", "title": "Author"},
        "year": {"type": "integer", "title": "Year", "minimum": 1450},
        "genre": {"type": "string", "title": "Genre", "enum": ["Crime", "History", "Poetry", "Travel"]},
        "available": {"type": "boolean", "title": "Available"}}},
    "uiSchema": {"ui:order": ["title", "author", "year", "genre", "available"]},
    "displayFields": ["title", "author", "year"], "sort": "title",
}, {"write": ["account:priya"]})
for rid, title, author, year, genre, available in [
    ("bk-101", "Salt Roads", "Ines Varga", 1998, "Travel", True),
    ("bk-102", "Copper Moon", "Tomas Reed", 2011, "Poetry", False),
    ("bk-103", "Winter Ledger", "Hana Okoro", 2005, "Crime", True),
    ("bk-104", "Amber Harbour", "Luis Brandt", 2016, "History", True),
    ("bk-105", "Night Ferry", "Ines Varga", 1987, "Crime", False),
    ("bk-106", "Glass Orchard", "Dara Quinn", 2021, "Poetry", True),
]:
    put(f"{BOOKS}/records/{rid}", dict(title=title, author=author, year=year, genre=genre, available=available))
put(f"{BOOKS}/records/bk-103", {"year": 2006}, user="priya", method="PATCH")
put("/buckets/library/collections/branches", {"displayFields": ["name", "seats"]})
for rid, name, seats in [("br-1", "Riverside", 40), ("br-2", "Old Town", 25), ("br-3", "Hillcrest", 60)]:
    put(f"/buckets/library/collections/branches/records/{rid}", dict(name=name, seats=seats))
put("/buckets/library/collections/magazines")
put("/buckets/library/groups/librarians", {"members": ["account:marta", "account:priya"]})
put("/buckets/library/groups/volunteers", {"members": ["account:owen"]})
put("/buckets/garden")
put("/buckets/garden/collections/plants", {"displayFields": ["name"]})
put("/buckets/garden/collections/plants/records/pl-1", {"name": "Foxglove"})
put("/buckets/garden/collections/tools")

# Each workshop collection belongs to one scenario that writes.
put("/buckets/workshop", {}, {"read": ["account:sam"]})
for cid, items in {
    "orders": [], "quotes": [], "deliveries": [], "labels": [], "drafts": [],
    "paints": [("Ochre", 4), ("Indigo", 7)],
    "timber": [("Oak", 12), ("Ash", 9)],
    "screws": [("Brass", 80), ("Steel", 200), ("Zinc", 150)],
    "glues": [("Epoxy", 3), ("Hide", 5), ("Resin", 2)],
}.items():
    path = f"/buckets/workshop/collections/{cid}"
    put(path, {
        "schema": {"type": "object", "required": ["item"], "properties": {
            "item": {"type": "string", "title": "Item"},
            "quantity": {"type": "integer", "title": "Quantity"},
            "priority": {"type": "string", "title": "Priority", "enum": ["Low", "Normal", "Urgent"]}}},
        "uiSchema": {"ui:order": ["item", "quantity", "priority"]},
        "displayFields": ["item", "quantity", "priority"], "sort": "item",
    })
    for n, (item, quantity) in enumerate(items, 1):
        put(f"{path}/records/{cid}-{n}", dict(item=item, quantity=quantity, priority="Normal"))

data = {
    name: {key: dict(value) for key, value in getattr(registry.storage, name).items()}
    for name in ("_store", "_cemetery", "_timestamps")
}
data["permissions"] = dict(registry.permission._store)
with open(sys.argv[1], "wb") as f:
    pickle.dump(data, f)
