# Builds studies.db in the given folder: a few invented studies with fixed values and dates.
import sqlite3
import sys
import warnings
from datetime import datetime, timedelta

import optuna
from optuna.distributions import CategoricalDistribution as Cat
from optuna.distributions import FloatDistribution as Flt
from optuna.distributions import IntDistribution as Int
from optuna.trial import TrialState as S
from optuna_dashboard import ChoiceWidget, register_objective_form_widgets, save_note

warnings.simplefilter("ignore")
optuna.logging.set_verbosity(optuna.logging.WARNING)
db = sys.argv[1] + "/studies.db"
storage = optuna.storages.RDBStorage("sqlite:///" + db)


def study(name, directions, space=None, rows=(), attrs=None, metrics=None):
    s = optuna.create_study(storage=storage, study_name=name, directions=directions)
    if metrics:
        s.set_metric_names(metrics)
    for k, v in (attrs or {}).items():
        s.set_user_attr(k, v)
    for state, values, params, user in rows:
        s.add_trial(optuna.trial.create_trial(
            state=state, values=values, params=dict(zip(space, params)), distributions=space, user_attrs=user))
    return s


oven = {"flour": Cat(["rye", "spelt", "wheat"]), "oven_temp": Int(180, 260)}
s = study("sourdough-rise", ["maximize"], oven, [
    (S.COMPLETE, [61.5], ("rye", 200), {"baker": "Ines"}),
    (S.COMPLETE, [74.25], ("wheat", 215), {"baker": "Tomas"}),
    (S.PRUNED, None, ("spelt", 185), {"baker": "Ines"}),
    (S.COMPLETE, [88.5], ("spelt", 230), {"baker": "Priya"}),
    (S.FAIL, None, ("rye", 258), {"baker": "Tomas"}),
    (S.COMPLETE, [92.75], ("wheat", 235), {"baker": "Priya"}),
    (S.PRUNED, None, ("wheat", 190), {"baker": "Tomas"}),
    (S.COMPLETE, [57.25], ("rye", 245), {"baker": "Ines"}),
], {"owner": "Priya Raman", "kitchen": "Harbour Street"})
save_note(s, "## Baking plan\n\nProof the dough **overnight** before every bake.\n\n"
             "| Flour | Supplier |\n|---|---|\n| rye | North Mill |\n| spelt | Abbey Farm |\n")
study("sourdough-crust", ["maximize"], oven, [
    (S.COMPLETE, [40.5], ("rye", 210), {}),
    (S.COMPLETE, [66.5], ("spelt", 240), {}),
    (S.COMPLETE, [52.25], ("wheat", 225), {}),
])
study("delivery-routes", ["minimize"], {"vans": Int(1, 12), "stops": Int(10, 80)}, [
    (S.COMPLETE, [300.5 + (n * 37) % 101], (1 + n % 12, 10 + n), {}) for n in range(60)
], {"owner": "Tomas Lindqvist"})
study("battery-pack", ["minimize", "maximize"], {"cells": Int(4, 24), "cooling": Cat(["air", "liquid"])}, [
    (S.COMPLETE, [12.5, 140.0], (6, "air"), {}),
    (S.COMPLETE, [19.5, 135.0], (9, "liquid"), {}),
    (S.COMPLETE, [22.5, 260.0], (14, "air"), {}),
    (S.COMPLETE, [31.5, 250.0], (18, "liquid"), {}),
    (S.COMPLETE, [35.5, 340.0], (22, "liquid"), {}),
], metrics=["weight", "range"])
dose = {"dose": Flt(1, 30)}
one = [(S.COMPLETE, [4.5], (12.5,), {})]
for name in ["kiln-firing", "ink-drying"]:
    study(name, ["minimize"], dose, one + [(S.RUNNING, None, (8.5,), {})])
study("greenhouse-light", ["maximize"], dose, one + [(S.RUNNING, None, (8.5,), {})])
s = study("coffee-tasting", ["maximize"], dose, [(S.RUNNING, None, (18.5,), {})])
register_objective_form_widgets(s, [ChoiceWidget(
    choices=["Bitter", "Balanced", "Superb"], values=[1, 5, 9], description="How did the cup taste?")])
for name in ["old-prototype", "draft-pricing", "paint-mixing", "wind-tunnel"]:
    study(name, ["minimize"], dose, one)

with sqlite3.connect(db) as c:
    for tid, sid, n, state in c.execute("select trial_id, study_id, number, state from trials").fetchall():
        start = datetime(2024, 3, sid, 9) + timedelta(minutes=10 * n)
        end = None if state == "RUNNING" else f"{start + timedelta(seconds=30 + n)}.000000"
        c.execute("update trials set datetime_start=?, datetime_complete=? where trial_id=?", (f"{start}.000000", end, tid))
