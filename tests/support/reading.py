"""The text that the readers make of a file."""

import io

from surefoot.facts import _readers


def extract(name, data, limit=20_000_000):
    file = io.BytesIO(data.encode() if isinstance(data, str) else data)
    return _readers.reader_for(file, name, limit)()


def read(name, data):
    return extract(name, data).text.split("\n\n")


def place(name, data, words):
    found = extract(name, data)
    return _readers.place_in(name, found, found.text.index(words))
