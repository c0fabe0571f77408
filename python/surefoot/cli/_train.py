"""`surefoot train`: trains an adapter on labelled rows."""

import argparse
from pathlib import Path

from surefoot._common.errors import InputError
from surefoot.cli import _options
from surefoot.cli._console import show


def add_to(commands: _options.Commands) -> None:
    parser = commands.add_parser(
        "train",
        help="train a model on your own labelled rows",
        description="Train an adapter on rows like those of `surefoot eval`. It needs the extra `train`. "
        "Run the same command again to go on after an interruption.",
    )
    parser.add_argument("rows", metavar="ROWS", nargs="+", help="JSON Lines, which may be gzipped")
    parser.add_argument(
        "--out", required=True, metavar="DIR", help="the folder to write; it loads as --model DIR"
    )
    parser.add_argument("--model", default="default", help=f"the model to start from: {_options.MODEL_HELP}")
    parser.add_argument(
        "--epochs", type=float, default=2, metavar="N", help="passes over the rows (default 2)"
    )
    parser.add_argument("--rank", type=int, default=16, metavar="N", help="the adapter's rank (default 16)")
    parser.add_argument("--layers", type=int, metavar="N", help="train only the top N layers (default all)")
    parser.add_argument("--learning-rate", type=float, default=3e-4, metavar="RATE", help="default 0.0003")
    parser.add_argument(
        "--batch-tokens", type=int, default=2048, metavar="N", help="the size of a batch (default 2048)"
    )
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="default 0")
    parser.add_argument("--device", choices=["cpu", "cuda"], help="default: cuda if PyTorch finds it")
    _options.add_encoding(parser, "the rows")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from surefoot.cli._rows import read_rows
    from surefoot.inference._adapter import is_multilingual
    from surefoot.inference._catalog import CALIBRATION, locate
    from surefoot.training._fit import fit
    from surefoot.training._labelling import examples_of

    out = Path(arguments.out)
    if out.exists() and not out.is_dir():
        raise InputError(f"--out: {out} is not a folder")
    if (out / CALIBRATION).exists():
        raise InputError(
            f"--out: {out / CALIBRATION} was fitted to another model; move it, or choose another folder"
        )
    rows = [row for path in arguments.rows for row in read_rows(path, arguments.encoding)]
    found = examples_of(rows, is_multilingual=is_multilingual(locate(arguments.model)))
    examples = [example for _, example in found]
    losses = fit(
        examples,
        out,
        base=arguments.model,
        rank=arguments.rank,
        layers=arguments.layers,
        epochs=arguments.epochs,
        learning_rate=arguments.learning_rate,
        batch_tokens=arguments.batch_tokens,
        seed=arguments.seed,
        device=arguments.device,
    )
    show(
        f"Trained on {len(examples):,} claims of {len(rows):,} rows, in {len(losses):,} steps.\n"
        f"Calibrate it on other rows: surefoot eval ROWS --model {out} --fit-calibration {out / CALIBRATION}"
    )
    return 0
