"""R's clustering and multivariate analysis in Python, with R's answer, seed for seed."""

import lazy_loader

# The names are listed in __init__.pyi; each module is imported when one of its names is first used.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
