"""Documents, their passages, and search over them by words and by meaning."""

import lazy_loader

# `__init__.pyi` lists the names. Each is imported on first use, so that none pays for the others.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
