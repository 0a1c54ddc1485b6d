"""Runs the greedy and tabu searches with BIC on the CSV file given, and prints each one's time and arcs."""

import json
import sys
import time

import pyagrum as gum

runs = []
for search in ("useGreedyHillClimbing", "useLocalSearchWithTabuList"):
    learner = gum.BNLearner(sys.argv[1], [], False)
    learner.setNumberOfThreads(1)
    learner.useScoreBIC()
    learner.useNoPrior()
    getattr(learner, search)()
    start = time.perf_counter()
    graph = learner.learnDAG()
    seconds = time.perf_counter() - start
    runs.append({"Seconds": seconds, "Arcs": [[learner.nameFromId(v) for v in arc] for arc in graph.arcs()]})
json.dump(runs, sys.stdout)
