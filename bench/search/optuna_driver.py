"""Runs Optuna for the search benchmark: optuna_driver.py tpe|cma SPACE.csv TRIALS SEED.

Prints "fight TRIAL GENE..." for each trial and reads back its score.
"""

import csv
import math
import statistics
import sys

import optuna
from optuna.samplers._tpe import _truncnorm

# The same function, which Optuna 3.1 finds by a bisection that costs more than the battles do.
_truncnorm._ndtri_exp_single = lambda log_p: statistics.NormalDist().inv_cdf(
    min(max(math.exp(log_p), 1e-300), 1 - 1e-16)
)

method, space_file, trials, seed = sys.argv[1], sys.argv[2], int(sys.argv[3]), int(sys.argv[4])
with open(space_file, newline="") as file:
    space = list(csv.DictReader(file))


def counts(gene, chosen):
    """A condition is written g3=0|2: gene 3 counts, and has option 0 or 2."""
    conditions = (condition.split("=") for condition in gene["conditions"].split())
    return all(str(chosen.get(name)) in options.split("|") for name, options in conditions)


def suggest(trial):
    chosen = {}
    for gene in space:
        name, options = gene["name"], int(gene["options"])
        # CMA-ES knows neither choices nor conditions, so it gets every gene as a number.
        if method == "tpe" and not counts(gene, chosen):
            yield gene["start"]
        elif method == "tpe" and options:
            chosen[name] = trial.suggest_categorical(name, range(options))
            yield (chosen[name] + 0.5) / options
        elif method == "cma" and len(space) > 10:
            # With many genes it never draws one inside all bounds, and clips after 10 tries a gene.
            yield min(max(trial.suggest_float(name, -2, 3), 0), 1)
        else:
            yield trial.suggest_float(name, 0, 1)


def objective(trial):
    print("fight", trial.number, *suggest(trial), flush=True)
    return float(input())


start = {gene["name"]: float(gene["start"]) for gene in space}
if method == "cma":
    sampler = optuna.samplers.CmaEsSampler(x0=start, sigma0=0.25, seed=seed)
else:
    sampler = optuna.samplers.TPESampler(multivariate=True, group=True, seed=seed)
    for gene in space:
        if options := int(gene["options"]):
            start[gene["name"]] = int(start[gene["name"]] * options)
optuna.logging.set_verbosity(optuna.logging.ERROR)
study = optuna.create_study(direction="maximize", sampler=sampler)
study.enqueue_trial(start)
study.optimize(objective, n_trials=trials)
