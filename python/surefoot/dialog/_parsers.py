"""The tag parser that lllm shares among its runtimes."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from surefoot._common.errors import SurefootError
from surefoot._native import parse_tags
from surefoot.dialog._names import check_string, check_token, on_field
from surefoot.dialog._owned import OwnedDict


class ParseError(SurefootError, ValueError):
    """A reply lacks a required block."""


class BaseParser(ABC):
    """Turns a reply into a dict, or raises."""

    @abstractmethod
    def parse(self, content: str, **runtime_args: Any) -> dict[str, Any]: ...


def check_tag(tag: object, name: str = "tag") -> str:
    text = check_string(name, tag)
    if not set("<>`").isdisjoint(text):
        raise ValueError(f"{name} must not contain tag delimiters")
    return check_token(name, text)


def _check_tags(name: str, tags: object) -> object:
    if not isinstance(tags, list | tuple):
        raise TypeError(f"{name} must be a list of tag strings")
    return [check_tag(tag, f"{name} item") for tag in tags]


_Tags = Annotated[list[str], BeforeValidator(on_field(_check_tags))]


def absent(tags: list[str], blocks: dict[str, list[str]], line: str) -> Iterator[str]:
    return (line.format(tag) for tag in tags if not blocks[tag])


def report(*lines: str) -> str:
    return "\n".join(["Parsing errors:", *lines])


class DefaultTagParser(BaseParser, BaseModel):
    """Finds `<tag>` elements, fenced blocks and signals in a reply. Each tag is sought on its own."""

    model_config = ConfigDict(arbitrary_types_allowed=True)

    xml_tags: _Tags = Field(default_factory=list)
    md_tags: _Tags = Field(default_factory=list)
    signal_tags: _Tags = Field(default_factory=list)
    required_xml_tags: _Tags = Field(default_factory=list)
    required_md_tags: _Tags = Field(default_factory=list)
    parser_args: OwnedDict = Field(default_factory=dict)

    def parse(self, content: str, **runtime_args: Any) -> dict[str, Any]:
        """`raw`; the blocks of each of `xml_tags` and `md_tags`; and whether each of `signal_tags` occurs."""
        if not isinstance(content, str):
            raise TypeError("content must be a string")
        xml, md = self.required_xml_tags, self.required_md_tags
        found, is_whole = parse_tags(
            content, self.xml_tags, xml, self.md_tags, md, self.signal_tags, check_tag, False
        )
        if is_whole:
            return found
        raise ParseError(
            report(
                *absent(xml, found["xml_tags"], "Missing required XML tag: <{0}>...</{0}>"),
                *absent(md, found["md_tags"], "Missing required markdown block: ```{0}"),
            )
        )


def find_blocks(text: str, xml: list[str], md: list[str], is_native: bool) -> list[str]:
    check_string("text", text)
    found, _ = parse_tags(text, xml, (), md, (), (), str, is_native)
    blocks: list[str] = (found["xml_tags"] or found["md_tags"]).popitem()[1]
    return blocks


def find_xml_blocks(text: str, tag: str) -> list[str]:
    """The content of each `<tag>`."""
    return find_blocks(check_string("text", text), [check_tag(tag)], [], False)


def find_md_blocks(text: str, tag: str) -> list[str]:
    """The content of each block that is fenced with `tag`, stripped."""
    return find_blocks(check_string("text", text), [], [check_tag(tag)], False)
