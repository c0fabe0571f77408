"""Makes a preset's adapter, or its calibration, in the package's own folder.

python training/recipe.py train DATA PRESET
python training/recipe.py calibrate DATA PRESET
"""

import argparse
import random
import shutil
from collections import Counter
from pathlib import Path
from typing import NamedTuple, get_args

import mix
import splits
from altering import altered
from tqdm import tqdm

from surefoot import Verifier
from surefoot.inference._catalog import ADAPTER, CALIBRATION, PRESETS
from surefoot.training._calibrating import Observed, fit_calibration, observe
from surefoot.training._example import Example
from surefoot.training._fit import fit
from surefoot.training._rows import Row, parse_row
from surefoot.verify._scoring import Calibration, Signal


class Run(NamedTuple):
    rank: int
    epochs: float
    learning_rate: float
    batch_tokens: int
    narrowing: dict[int, int] | None = None


#: The ranks share out the 10 MB that the adapters have between them.
RUNS = {
    "accurate": Run(8, 2, 4e-4, 16_384),
    "default": Run(16, 3, 8e-4, 24_576, {1: 75, 7: 33}),
    "fast": Run(24, 3, 1.2e-3, 16_384, {1: 50, 7: 45}),
    "multilingual": Run(8, 1.3, 7e-4, 24_576, {7: 40}),
}
#: The presets that learn from `accurate`, and the share of the altered examples that each gets. `fast` must
#: not, since that model has seen data with non-commercial terms.
STUDENTS = {"default": 1.0, "multilingual": 1 / 3}
#: In a calibration, each label of each dataset counts equally, and those of these datasets twice.
EVERYDAY = {"documents", "chats", "everyday_documents", "everyday_chats", "replies"}
#: The other signals count English words.
ANY_LANGUAGE: list[Signal] = ["bias", "support", "contradiction", "support_if_all_read", "share_read"]


def folder_of(preset: str) -> Path:
    return Path(__file__).parent.parent / "python/surefoot/inference/adapters" / preset


def examples_for(data: Path, preset: str) -> list[Example]:
    examples = mix.english_examples(data, preset)
    if preset in STUDENTS:
        from teaching import taught

        more = list(altered(examples, seed=0))
        more = random.Random(0).sample(more, int(len(more) * STUDENTS[preset]))
        examples = taught(examples + more, "accurate")
    if preset == "multilingual":
        # They are few, and have no teacher's loss beside their own, so each comes twice and counts double.
        own = mix.language_examples()
        examples += [e._replace(weight=2.0, bag=e.bag and e.bag + mark) for mark in ("", "+") for e in own]
    return examples


def train(data: Path, preset: str) -> None:
    work = Path.home() / ".cache/surefoot-training" / preset
    fit(examples_for(data, preset), work, base=PRESETS[preset].repo, **RUNS[preset]._asdict())
    shutil.copy(work / ADAPTER, folder_of(preset) / ADAPTER)
    shutil.rmtree(work)


def fitted(found: list[tuple[Row, Observed | None]], preset: str) -> Calibration:
    sizes = Counter((row.dataset, row.grounded) for row, _ in found)

    def weight(row: Row) -> float:
        return len(found) / len(sizes) / sizes[row.dataset, row.grounded] * (1 + (row.dataset in EVERYDAY))

    observed = [each._replace(weight=weight(row)) for row, each in found if each]
    return fit_calibration(observed, ANY_LANGUAGE if preset == "multilingual" else get_args(Signal))


def calibrate(data: Path, preset: str) -> None:
    """`accurate` starts from the default model, and shares its calibration."""
    if preset == "accurate":
        shutil.copy(folder_of("default") / CALIBRATION, folder_of(preset) / CALIBRATION)
        return
    rows = map(parse_row, tqdm(splits.calibration_rows(data, preset), unit="row"))
    with Verifier(preset) as verifier:
        calibration = fitted([(row, observe(verifier, row)) for row in rows], preset)
    (folder_of(preset) / CALIBRATION).write_text(calibration.model_dump_json(indent=2) + "\n", "utf-8")


if __name__ == "__main__":
    commands = {each.__name__: each for each in (train, calibrate)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("command", choices=commands)
    parser.add_argument("data", type=Path, help="the folder with answers.jsonl and corpus/")
    parser.add_argument("preset", choices=RUNS)
    asked = parser.parse_args()
    commands[asked.command](asked.data, asked.preset)
