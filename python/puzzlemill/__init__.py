"""Solves, audits and makes word puzzles and stories, in bulk.

>>> import puzzlemill as pm
>>> pm.solve(["CAT", "AXO", "BOP"], ["top"])["words"]
[{'word': 'top', 'matches': [{'start': [1, 3], 'end': [3, 3], 'dir': 'S'}]}]
>>> [result["missing"] for result in pm.run(pm.generate("wordsearch", 3, seed=7))]
[0, 0, 0]

Keyword arguments are the flags of the `puzzlemill` command, with underscores for hyphens.
"""

from . import _native
from ._batches import generate, make, repair, run
from ._compare import compare
from ._dictionary import Dictionary
from ._results import Results
from ._single import Error, grade, hangman, solve
from ._stories import Possibilities, possibilities, stories

__all__ = ["Dictionary", "Error", "Possibilities", "Results", "compare", "generate", "grade",
           "hangman", "make", "possibilities", "repair", "run", "solve", "stories"]
__version__: str = _native.version

for _public in (Dictionary, Error, Possibilities, Results):
    _public.__module__ = __name__  # For tracebacks, and so that pickles outlive the private names.
