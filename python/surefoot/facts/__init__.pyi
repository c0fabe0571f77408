"""Documents, their passages, and search over them by words and by meaning."""

from ._files import FileReport as FileReport
from ._scope import Scope as Scope
from ._search.vector_index import VectorIndex as VectorIndex
from ._storage.records import Document as Document, Hit as Hit
from ._store import FactStore as FactStore
