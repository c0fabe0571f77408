"""The tag parser for a reply that is still arriving."""

from typing import Any, Literal, NamedTuple

from surefoot._common.arguments import check_count, wrong_type
from surefoot._common.errors import Closed, InputError
from surefoot._native import TagScanner, deep_copy
from surefoot.dialog._parsers import DefaultTagParser, check_tag

MAX_CHARS = 10_000_000


class TagEvent(NamedTuple):
    """Something that the streaming tag parser has just met."""

    kind: Literal["open", "text", "close", "signal"]
    #: None for text.
    tag: str | None
    #: For text, the text. For a close, the whole block, or None if its opener led to no block.
    text: str | None
    #: The blocks that are open around it, oldest first. A fenced one is "```" and its tag.
    within: tuple[str, ...]


class TagStream:
    """Reports the blocks of `parser` as a reply streams. However it is cut up, they are those of `parse`.

    It keeps the reply, at four bytes a character, and refuses one of more than `max_chars`.
    """

    def __init__(self, parser: DefaultTagParser, *, max_chars: int = MAX_CHARS) -> None:
        if not isinstance(parser, DefaultTagParser):
            raise wrong_type("parser", "a surefoot.dialog.DefaultTagParser", parser)
        self._parser = deep_copy(parser)
        self._max_chars = self._room = check_count("max_chars", max_chars, 1)
        xml, md, signals = (
            list(dict.fromkeys(map(check_tag, tags)))
            for tags in (
                [*parser.xml_tags, *parser.required_xml_tags],
                [*parser.md_tags, *parser.required_md_tags],
                parser.signal_tags,
            )
        )
        self._scanner = TagScanner(xml, md, signals)
        self._names = [*xml, *(f"```{tag}" for tag in md), *signals]
        self._within: tuple[str, ...] = ()
        self._is_finished = False

    def feed(self, chunk: str) -> list[TagEvent]:
        """The events that `chunk` settles. Text waits only while it could still be part of a tag."""
        if not isinstance(chunk, str):
            raise wrong_type("chunk", "a str", chunk)
        self._admit(len(chunk))
        return self._events(self._scanner.feed(chunk))

    def finish(self) -> list[TagEvent]:
        """The remaining events. Every block that was opened gets its close."""
        self._admit(0)
        self._is_finished = True
        return self._events(self._scanner.finish())

    def result(self) -> dict[str, Any]:
        """What `parser.parse` gives, or raises, for the text so far."""
        self._check_size()
        return self._parser.parse(self._scanner.text())

    def _admit(self, size: int) -> None:
        if self._is_finished:
            raise Closed("this stream is finished; make another for the next reply")
        self._room -= size
        self._check_size()

    def _check_size(self) -> None:
        if self._room < 0:
            raise InputError(f"the reply has more than max_chars={self._max_chars:,} characters")

    def _events(self, reports: list[tuple[Any, int, str | None]]) -> list[TagEvent]:
        events = []
        for kind, index, text in reports:
            name = None if kind == "text" else self._names[index]
            if kind == "close":
                self._within = tuple(other for other in self._within if other != name)
            events.append(TagEvent(kind, name, text, self._within))
            if kind == "open":
                self._within += (self._names[index],)
        return events
