"""Makes a preset's adapter, or its calibration, in the package's own folder.

python training/recipe.py train DATA PRESET
python training/recipe.py calibrate DATA PRESET
"""

import argparse
import shutil
from collections import Counter
from pathlib import Path
from typing import NamedTuple, get_args

import mix
from tqdm import tqdm

from surefoot import Verifier
from surefoot.inference._catalog import ADAPTER, CALIBRATION, PRESETS
from surefoot.training._calibrating import fit_calibration, observe
from surefoot.training._fit import fit
from surefoot.training._rows import Row, parse_row
from surefoot.verify._scoring import Signal


class Stage(NamedTuple):
    #: Mostly under 1, for want of CPU time.
    epochs: float
    rank: int
    layers: int
    learning_rate: float
    batch_tokens: int


#: Each stage is trained on top of the one before, on the examples of its place in `mix.STAGES`.
RUNS = {
    "default": [
        Stage(0.66, 16, 8, 5e-4, 2048),
        Stage(0.59, 8, 8, 2.5e-4, 1024),
        Stage(0.87, 12, 8, 4e-4, 2048),
    ],
    "fast": [Stage(0.49, 16, 12, 1e-3, 2048), Stage(0.53, 8, 12, 5e-4, 1024), Stage(1, 8, 12, 7e-4, 2048)],
    "accurate": [Stage(0.33, 8, 10, 4e-4, 1024)],
    "multilingual": [Stage(0.42, 8, 6, 4e-4, 2048)],
}
#: In a calibration, each label of each dataset counts equally, and those of these datasets twice.
EVERYDAY = {"documents", "chats", "everyday_documents", "everyday_chats"}
#: The other signals count English words.
ANY_LANGUAGE: list[Signal] = ["bias", "support", "contradiction", "support_if_all_read", "share_read"]


def folder_of(preset: str) -> Path:
    return Path(__file__).parent.parent / "python/surefoot/inference/adapters" / preset


def train(data: Path, preset: str) -> None:
    work = Path.home() / ".cache/surefoot-training" / preset
    base: str | Path = PRESETS[preset].repo
    for stage, examples in zip(RUNS[preset], mix.STAGES, strict=False):
        out = work / examples.__name__
        if not (out / ADAPTER).exists():
            fit(examples(data, preset), out, base=base, **stage._asdict())
        base = out
    shutil.copy(out / ADAPTER, folder_of(preset) / ADAPTER)
    shutil.rmtree(work)


def calibrate(data: Path, preset: str) -> None:
    """`accurate` starts from the default model, and shares its calibration."""
    if preset == "accurate":
        shutil.copy(folder_of("default") / CALIBRATION, folder_of(preset) / CALIBRATION)
        return
    rows = [parse_row(row) for row in mix.calibration_rows(data, preset)]
    sizes = Counter((row.dataset, row.grounded) for row in rows)

    def weight(row: Row) -> float:
        return len(rows) / len(sizes) / sizes[row.dataset, row.grounded] * (1 + (row.dataset in EVERYDAY))

    with Verifier(preset) as verifier:
        found = [observe(verifier, row) for row in tqdm(rows, unit="row")]
    observed = [each._replace(weight=weight(each.row)) for each in found if each]
    fitted = fit_calibration(observed, ANY_LANGUAGE if preset == "multilingual" else get_args(Signal))
    (folder_of(preset) / CALIBRATION).write_text(fitted.model_dump_json(indent=2) + "\n", "utf-8")


if __name__ == "__main__":
    commands = {each.__name__: each for each in (train, calibrate)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("command", choices=commands)
    parser.add_argument("data", type=Path, help="the folder with answers.jsonl and corpus/")
    parser.add_argument("preset", choices=RUNS)
    asked = parser.parse_args()
    commands[asked.command](asked.data, asked.preset)
