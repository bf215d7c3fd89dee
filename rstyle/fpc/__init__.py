"""Hennig's fpc: are these clusters real, and how many are there?

Its dbscan is `rstyle.fpc.dbscan`, since `rstyle.dbscan` is the dbscan package's.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
