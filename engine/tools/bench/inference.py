"""Times all marginals after each change of evidence. Arguments: a BIF file, and the cases as JSON."""

import json
import sys
import time

import pyagrum as gum

network = gum.loadBN(sys.argv[1])
with open(sys.argv[2], encoding="utf-8") as file:
    cases = json.load(file)
engine = gum.LazyPropagation(network)
engine.setNumberOfThreads(1)
nodes = [network.idFromName(name) for name in cases["Variables"]]
seconds, marginals = [], []
for given in cases["Evidence"]:
    evidence = {a["variable"]: network.variable(a["variable"]).index(a["state"]) for a in given}
    start = time.perf_counter()
    engine.setEvidence(evidence)
    engine.makeInference()
    posteriors = [engine.posterior(node) for node in nodes]
    seconds.append(time.perf_counter() - start)
    marginals.append([p for posterior in posteriors for p in posterior.tolist()])
json.dump({"Seconds": seconds, "Marginals": marginals}, sys.stdout)
