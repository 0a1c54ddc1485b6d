"""Prints the tables of each network file given, as pyAgrum reads them."""
import json
import sys

import pyagrum


def tables(path):
    net = pyagrum.loadBN(path)
    return [
        {
            "Names": table.names,
            "States": [net.variable(name).labels() for name in table.names],
            "Cells": table.toarray().flatten().tolist(),
        }
        for table in map(net.cpt, net.nodes())
    ]


json.dump([tables(path) for path in sys.argv[1:]], sys.stdout)
