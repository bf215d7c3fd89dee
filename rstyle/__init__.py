"""R's clustering and multivariate analysis in Python, with R's answer, seed for seed."""

import lazy_loader

from ._core.other_names import with_other_names

__version__ = "0.2.0"

# The names are listed in __init__.pyi; each module is imported when one of its names is first used.
_find, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
__getattr__ = with_other_names(_find, __all__)
