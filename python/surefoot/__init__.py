"""Check what an LLM says against its sources, before it reaches a user."""

import lazy_loader

from surefoot._common import moved
from surefoot._native import VERSION as __version__

# `__init__.pyi` lists the names. Each is imported on first use, so that none pays for the others.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
__all__ = [name for name in __all__ if name[0].isupper()] + ["__version__"]

moved.keep_old_names()
