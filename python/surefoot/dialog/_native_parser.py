"""The tag parser of lllm's native runtime. It has the shared one's names, but its own fences and errors."""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from surefoot._common.errors import SurefootError
from surefoot._native import parse_tags
from surefoot.dialog._names import check_string
from surefoot.dialog._parsers import BaseParser, absent, find_blocks, report


class ParseError(SurefootError):
    """A reply lacks a block that the parser looks for."""

    def __init__(self, message: str, detail: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.detail = detail


class DefaultTagParser(BaseParser, BaseModel):
    """Tags may be any text, and the optional ones are required too."""

    model_config = ConfigDict(arbitrary_types_allowed=True)

    xml_tags: list[str] = Field(default_factory=list)
    md_tags: list[str] = Field(default_factory=list)
    signal_tags: list[str] = Field(default_factory=list)
    required_xml_tags: list[str] = Field(default_factory=list)
    required_md_tags: list[str] = Field(default_factory=list)
    parser_args: dict[str, Any] = Field(default_factory=dict)

    def parse(self, content: str, **runtime_args: Any) -> dict[str, Any]:
        check_string("content", content)
        xml, md = self.required_xml_tags, self.required_md_tags
        found, is_whole = parse_tags(
            content, self.xml_tags, xml, self.md_tags, md, self.signal_tags, str, True
        )
        elements, fenced = found["xml_tags"], found["md_tags"]
        if is_whole and all(elements.values()) and all(fenced.values()):
            return found
        hint = "No {0} tags found, it should be provided as "
        raise ParseError(
            report(
                *absent(list(dict.fromkeys(self.xml_tags)), elements, hint + "<{0}>...</{0}>"),
                *absent(list(dict.fromkeys(self.md_tags)), fenced, hint + "```{0} ... ```"),
                *absent(xml, elements, "Missing required XML tag: <{0}>"),
                *absent(md, fenced, "Missing required markdown block: {0}"),
            )
        )


def find_xml_blocks(text: str, tag: str) -> list[str]:
    """The content of each `<tag>`, for any tag."""
    return find_blocks(text, [tag], [], True)


def find_md_blocks(text: str, tag: str) -> list[str]:
    """The content of each block that is fenced with `tag`, read by words."""
    return find_blocks(text, [], [tag], True)
