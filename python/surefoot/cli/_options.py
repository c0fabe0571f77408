"""The options that choose and tune a verifier, which several commands share."""

import argparse
from typing import TYPE_CHECKING, Any, TypeAlias

import surefoot
from surefoot._common.errors import InputError
from surefoot._common.text_files import check_encoding

if TYPE_CHECKING:
    from surefoot.verify import Verifier

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"

MODEL_HELP = "default, accurate, fast, multilingual, a hub id or a folder"


def add_encoding(parser: argparse.ArgumentParser, of: str) -> None:
    def encoding(name: str) -> str | None:
        try:
            return check_encoding(name)
        except InputError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    parser.add_argument(
        "--encoding", type=encoding, metavar="NAME", help=f"of {of}, such as cp1250 (default: detected)"
    )


def add_precision(group: "argparse._ActionsContainer") -> None:
    group.add_argument(
        "--precision",
        choices=["auto", "fp32", "int8"],
        default="auto",
        help="auto is int8 on a CPU that is faster with it, and else fp32",
    )


def add_verifier_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("model options")
    group.add_argument("--model", default="default", help=MODEL_HELP)
    group.add_argument(
        "--threshold", type=float, default=0.5, metavar="T", help="the score that a claim needs (default 0.5)"
    )
    group.add_argument(
        "--contradiction-threshold",
        type=float,
        default=0.55,
        metavar="T",
        help="past this, a claim that fails is contradicted (default 0.55)",
    )
    group.add_argument("--calibration", metavar="FILE", help="a calibration, in place of the model's own")
    group.add_argument("--device", choices=["cpu", "cuda"], default="cpu", help="cuda needs onnxruntime-gpu")
    group.add_argument(
        "--threads", type=int, metavar="N", help="CPU threads (default: those available, up to 8)"
    )
    add_precision(group)


def verifier_options(arguments: argparse.Namespace) -> dict[str, Any]:
    names = ("model", "device", "threads", "precision", "threshold", "contradiction_threshold", "calibration")
    return {name: getattr(arguments, name) for name in names}


def verifier(arguments: argparse.Namespace) -> "Verifier":
    # A command meets each answer once; and with a cache, `eval` would understate latency.
    return surefoot.Verifier(**verifier_options(arguments), cache_bytes=0)
