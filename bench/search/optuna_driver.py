"""Runs Optuna for the search benchmark: optuna_driver.py tpe|cma TRIALS SEED START_GENE...

Prints the genes of each trial on a line, and reads back its score.
"""

import math
import statistics
import sys

import optuna
from optuna.samplers._tpe import _truncnorm

# The same function, which Optuna 3.1 finds by a bisection that costs more than the battles do.
_truncnorm._ndtri_exp_single = lambda log_p: statistics.NormalDist().inv_cdf(
    min(max(math.exp(log_p), 1e-300), 1 - 1e-16)
)

method, trials, seed = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
start = {f"g{gene}": float(value) for gene, value in enumerate(sys.argv[4:])}
# With many genes CMA-ES never draws one inside all bounds, so its genes are clipped instead.
low, high = (-2, 3) if method == "cma" else (0, 1)


def objective(trial):
    print(*(trial.suggest_float(name, low, high) for name in start), flush=True)
    return float(input())


if method == "cma":
    sampler = optuna.samplers.CmaEsSampler(x0=start, sigma0=0.08, seed=seed)
else:
    sampler = optuna.samplers.TPESampler(multivariate=True, seed=seed)
optuna.logging.set_verbosity(optuna.logging.ERROR)
study = optuna.create_study(direction="maximize", sampler=sampler)
study.enqueue_trial(start)
study.optimize(objective, n_trials=trials)
