"""Prints the seconds that pyAgrum's greedy climb takes on the CSV file given, with the score given: bic or bde."""

import sys
import time

import pyagrum as gum

path, score = sys.argv[1:]
learner = gum.BNLearner(path, [], False)
learner.setNumberOfThreads(1)
{"bic": learner.useScoreBIC, "bde": learner.useScoreBDeu}[score]()
learner.useNoPrior()
learner.useGreedyHillClimbing()
start = time.perf_counter()
learner.learnDAG()
print(time.perf_counter() - start)
