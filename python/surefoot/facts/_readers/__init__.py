"""The one set of readers: a file to the text that is stored, or verified against."""

from surefoot.facts._readers.folders import fault, files_under, open_file, readable_name
from surefoot.facts._readers.formats import VERSION, NotADocument, reader_for
from surefoot.facts._readers.json import records
from surefoot.facts._readers.text import Extract, Places, place_in

__all__ = [
    "VERSION",
    "Extract",
    "NotADocument",
    "Places",
    "fault",
    "files_under",
    "open_file",
    "place_in",
    "readable_name",
    "reader_for",
    "records",
]
