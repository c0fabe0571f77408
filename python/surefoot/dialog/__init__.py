"""Prompts, dialogs that fork, tools, tag parsers and tactics. It replaces the native core of lllm."""

from surefoot.dialog import _native_parser
from surefoot.dialog._agent import Agent
from surefoot.dialog._costs import InvokeCost
from surefoot.dialog._dialog import Dialog
from surefoot.dialog._filter import text_within
from surefoot.dialog._functions import Function, FunctionCall, Invokers, tool
from surefoot.dialog._messages import APITypes, Message, Modalities, Roles, TokenLogprob
from surefoot.dialog._parsers import (
    BaseParser,
    DefaultTagParser,
    ParseError,
    find_md_blocks,
    find_xml_blocks,
)
from surefoot.dialog._prompt_parts import (
    MCP,
    BaseHandler,
    BaseRenderer,
    DefaultSimpleHandler,
    StringFormatterRenderer,
)
from surefoot.dialog._prompts import Prompt, Runtime, register_prompt
from surefoot.dialog._stream import TagEvent, TagStream
from surefoot.dialog._tactics.adapter import NativeTacticAdapter
from surefoot.dialog._tactics.native import NativeTactic
from surefoot.dialog._tactics.protocol import CallableTactic, Tactic, as_tactic
from surefoot.dialog._tactics.records import (
    CallContext,
    CallResult,
    CallTrace,
    LLLMError,
    ProtocolError,
    SchemaError,
    TacticCallSession,
    TacticError,
    TacticEvent,
    TacticInfo,
    TacticUnsupportedError,
)
from surefoot.dialog._tactics.tools import tactic_as_function, tactictool
from surefoot.dialog._tree import DialogTreeNode

#: Another name for `Roles`.
Role = Roles
#: The tag parser of lllm's native runtime.
NativeTagParser = _native_parser.DefaultTagParser
#: What `NativeTagParser` raises.
NativeParseError = _native_parser.ParseError
#: `find_md_blocks`, by the native parser's rules.
find_native_md_blocks = _native_parser.find_md_blocks
#: `find_xml_blocks`, by the native parser's rules.
find_native_xml_blocks = _native_parser.find_xml_blocks

__all__ = [
    "MCP",
    "APITypes",
    "Agent",
    "BaseHandler",
    "BaseParser",
    "BaseRenderer",
    "CallContext",
    "CallResult",
    "CallTrace",
    "CallableTactic",
    "DefaultSimpleHandler",
    "DefaultTagParser",
    "Dialog",
    "DialogTreeNode",
    "Function",
    "FunctionCall",
    "InvokeCost",
    "Invokers",
    "LLLMError",
    "Message",
    "Modalities",
    "NativeParseError",
    "NativeTactic",
    "NativeTacticAdapter",
    "NativeTagParser",
    "ParseError",
    "Prompt",
    "ProtocolError",
    "Role",
    "Roles",
    "Runtime",
    "SchemaError",
    "StringFormatterRenderer",
    "Tactic",
    "TacticCallSession",
    "TacticError",
    "TacticEvent",
    "TacticInfo",
    "TacticUnsupportedError",
    "TagEvent",
    "TagStream",
    "TokenLogprob",
    "as_tactic",
    "find_md_blocks",
    "find_native_md_blocks",
    "find_native_xml_blocks",
    "find_xml_blocks",
    "register_prompt",
    "tactic_as_function",
    "tactictool",
    "text_within",
    "tool",
]
