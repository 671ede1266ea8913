# Builds mlflow.db and artifacts/ in the current folder: invented experiments, runs and models, with fixed dates.
import hashlib
import sqlite3
from datetime import datetime, timezone
from pathlib import Path

from mlflow.entities import ExperimentTag, Metric, Param, RunStatus, RunTag
from mlflow.entities.model_registry import ModelVersionTag, RegisteredModelTag
from mlflow.store.model_registry.sqlalchemy_store import SqlAlchemyStore as Registry
from mlflow.store.tracking.sqlalchemy_store import SqlAlchemyStore as Tracking

store = Tracking("sqlite:///mlflow.db", "mlflow-artifacts:/")
registry = Registry("sqlite:///mlflow.db")
ids = {}


def at(day):
    return int(datetime(2024, 3, day, 12, tzinfo=timezone.utc).timestamp() * 1000)


def experiment(name, note=None):
    return store.create_experiment(name, tags=[ExperimentTag("mlflow.note.content", note)] if note else [])


def run(exp, name, day, user="nadia", secs=90, status="FINISHED", params={}, metrics={}, tags={}, files={}, deleted=False):
    tags = {"mlflow.user": user, "mlflow.source.name": "train.py", "mlflow.source.type": "LOCAL", **tags}
    info = store.create_run(exp, user, at(day), [RunTag(k, v) for k, v in tags.items()], name).info
    ids[name] = info.run_id
    points = [Metric(k, x, at(day) + 1000 * i, i) for k, v in metrics.items()
              for i, x in enumerate(v if isinstance(v, list) else [v])]
    store.log_batch(info.run_id, points, [Param(k, str(v)) for k, v in params.items()], [])
    store.update_run_info(info.run_id, RunStatus.from_string(status), at(day) + secs * 1000, name)
    root = Path("artifacts", exp, fixed(name), "artifacts")
    root.mkdir(parents=True)
    for path, text in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(text)
    if deleted:
        store.delete_run(info.run_id)


def fixed(name):
    return hashlib.md5(name.encode()).hexdigest()


# Read-only records.
e = experiment("Bike Demand", "Predicts hourly bike rentals for each dock.")
run(e, "linear-baseline", 4, "nadia", 12, params=dict(algorithm="linear", depth=1, seed=7), metrics=dict(rmse=48.2, r2=0.61), tags=dict(team="mobility"))
run(e, "forest-small", 5, "tomas", 90, params=dict(algorithm="forest", depth=4, seed=7), metrics=dict(rmse=35.7, r2=0.78), tags=dict(team="mobility"))
run(e, "forest-large", 6, "tomas", 420, params=dict(algorithm="forest", depth=12, seed=7), metrics=dict(rmse=29.4, r2=0.85), tags=dict(team="research"))
run(e, "boost-tuned", 7, "priya", 150, params=dict(algorithm="boosting", depth=6, seed=7, learning_rate=0.05),
    metrics=dict(rmse=[52.5, 38.1, 30.6, 24.3, 26.8], r2=0.89), tags=dict(team="research"),
    files={"notes.txt": "Trained on 18 months of dock data.\n",
           "reports/errors.csv": "dock,trips,error\nHarbour,410,21.5\nStation,980,33.2\nMuseum,265,17.9\n",
           "reports/summary.txt": "Errors peak on rainy weekends.\n"})
run(e, "boost-crashed", 8, "priya", 5, "FAILED", params=dict(algorithm="boosting", depth=20, seed=7), metrics=dict(rmse=71.3, r2=0.22))
run(e, "old-prototype", 1, deleted=True)
e = experiment("Bike Repairs")
run(e, "chain-wear", 11, metrics=dict(recall=0.72))
run(e, "brake-wear", 12, metrics=dict(recall=0.81))
e = experiment("Crop Yield")
run(e, "wheat-sweep", 13)
for i, n in enumerate(["wheat-trial-a", "wheat-trial-b"]):
    run(e, n, 14 + i, tags={"mlflow.parentRunId": ids["wheat-sweep"]})
run(e, "barley-single", 18)
# Records to change: one for each scenario that changes something.
e = experiment("Sandbox")
for i, n in enumerate(["rename-me", "label-me", "describe-me"]):
    run(e, n, 19 + i)
e = experiment("Spam Filter")
for i, n in enumerate(["spam-keep", "spam-drop-a", "spam-drop-b"]):
    run(e, n, 19 + i)
e = experiment("Tide Levels")
run(e, "tide-current", 20)
run(e, "tide-archived", 19, deleted=True)
e = experiment("Wind Speed")
for i, n in enumerate(["wind-north", "wind-south", "wind-east"]):
    run(e, n, 19 + i)
experiment("Obsolete Study")


def model(name, note, runs, tags={}, aliases={}):
    registry.create_registered_model(name, [RegisteredModelTag(k, v) for k, v in tags.items()], note)
    for r in runs:
        exp = store.get_run(ids[r]).info.experiment_id
        registry.create_model_version(name, f"mlflow-artifacts:/{exp}/{fixed(r)}/artifacts/model", fixed(r),
                                      [ModelVersionTag("reviewed", "yes")], description=f"Built from {r}.")
    for alias, version in aliases.items():
        registry.set_registered_model_alias(name, alias, version)


model("bike-forecaster", "Serves the dock planning dashboard.", ["linear-baseline", "forest-large", "boost-tuned"],
      dict(owner="nadia"), dict(champion=2, challenger=3))
model("bike-repair-alerts", "Flags worn parts.", ["brake-wear"], dict(owner="tomas"))
model("crop-estimator", "Estimates the harvest.", ["wheat-trial-a", "barley-single"], dict(owner="priya"))
model("tide-predictor", "Predicts high water.", ["tide-current"])

# Fix the ids and dates that MLflow made up.
db = sqlite3.connect("mlflow.db")
for name, old in ids.items():
    new = fixed(name)
    for table in ["runs", "tags", "params", "metrics", "latest_metrics"]:
        db.execute(f"update {table} set run_uuid=? where run_uuid=?", (new, old))
    db.execute("update runs set artifact_uri=replace(artifact_uri, ?, ?)", (old, new))
    db.execute("update tags set value=? where value=?", (new, old))
db.execute("update experiments set creation_time=?-experiment_id*60000, last_update_time=?-experiment_id*60000", (at(1), at(1)))
db.execute("update runs set deleted_time=? where deleted_time is not null", (at(25),))
db.execute("update registered_models set creation_time=?, last_updated_time=?", (at(22), at(26)))
db.execute("update model_versions set creation_time=?+version*86400000, last_updated_time=?+version*86400000", (at(22), at(22)))
db.commit()
