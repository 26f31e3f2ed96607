"""The solver's worker processes that this process has started."""

import psutil


def workers():
    children = psutil.Process().children()
    return [
        it for it in children if it.status() != "zombie" and "wordgames.solver.advice.worker" in it.cmdline()
    ]
