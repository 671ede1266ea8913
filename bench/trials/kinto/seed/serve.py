# Loads the seed data into the memory backends, and only then listens.
import pickle
import sys

import waitress
from app import make

app, registry = make()
with open(sys.argv[1], "rb") as f:
    data = pickle.load(f)
for name in ("_store", "_cemetery", "_timestamps"):
    for key, value in data[name].items():
        for inner, item in value.items():
            getattr(registry.storage, name)[key][inner] = item
registry.permission._store.update(data["permissions"])
waitress.serve(app, host="127.0.0.1", port=int(sys.argv[2]), threads=1)
