"""Makes a preset's adapter, or its calibration, in the package's own folder.

python training/recipe.py train DATA PRESET
python training/recipe.py calibrate DATA PRESET
"""

import argparse
import shutil
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, get_args

import mix
import splits
from averaging import halfway
from tqdm import tqdm

from surefoot import Verifier
from surefoot.inference._adapter import Adapter
from surefoot.inference._catalog import ADAPTER, CALIBRATION, PRESETS
from surefoot.training._calibrating import Observed, fit_calibration, observe
from surefoot.training._example import Example
from surefoot.training._fit import fit
from surefoot.training._rows import Row, parse_row
from surefoot.verify._scoring import Calibration, Signal


class Stage(NamedTuple):
    examples: Callable[[Path, str], list[Example]]
    #: Mostly under 1, for want of CPU time.
    epochs: float
    rank: int
    layers: int
    learning_rate: float
    batch_tokens: int = 2048
    #: The adapters have 10 MB between them, so the later stages add no ranks.
    grows: bool = True
    #: By default that of the stage before. That of the last is what the preset runs with.
    narrowing: dict[int, int] | None = None
    #: Whether to go on from halfway between the stage's start and its end, so as to forget less.
    is_halved: bool = False


#: Each stage is trained on top of the one before.
RUNS = {
    "default": [
        Stage(mix.mixed_examples, 0.66, 16, 8, 5e-4),
        Stage(mix.short_examples, 0.59, 8, 8, 2.5e-4, batch_tokens=1024),
        Stage(mix.fresh_examples, 0.87, 12, 8, 4e-4),
        Stage(mix.polar_examples, 0.5, 12, 8, 4e-4, grows=False),
        Stage(mix.twin_examples, 0.7, 12, 8, 5e-4, grows=False, is_halved=True),
        Stage(mix.field_examples, 0.7, 12, 8, 4e-4, batch_tokens=1280, grows=False),
        Stage(mix.rounded_examples, 1, 36, 8, 4e-4, grows=False, is_halved=True),
        Stage(mix.deed_and_sum_examples, 1, 36, 8, 1.5e-4, batch_tokens=1280, grows=False, is_halved=True),
    ],
    "fast": [
        Stage(mix.mixed_examples, 0.49, 16, 12, 1e-3),
        Stage(mix.short_examples, 0.53, 8, 12, 5e-4, batch_tokens=1024),
        Stage(mix.fresh_examples, 1, 8, 12, 7e-4),
        Stage(mix.narrowing_examples, 0.7, 8, 12, 7e-4, grows=False, narrowing={3: 38, 6: 45}),
        Stage(mix.reply_examples, 0.93, 8, 12, 4.5e-4, grows=False, narrowing={1: 50, 7: 45}),
    ],
    "accurate": [
        Stage(mix.mixed_examples, 0.33, 8, 10, 4e-4, batch_tokens=1024),
        Stage(mix.broad_examples, 0.07, 8, 10, 3.5e-4, grows=False),
        Stage(mix.polar_examples, 0.12, 8, 10, 2.5e-4, grows=False),
        Stage(mix.rounded_examples, 0.11, 8, 10, 2.5e-4, batch_tokens=1024, grows=False),
    ],
    "multilingual": [
        Stage(mix.mixed_examples, 0.42, 8, 6, 4e-4),
        Stage(mix.language_examples, 0.75, 8, 8, 5e-4, grows=False, narrowing={7: 40}),
        Stage(mix.encyclopedia_examples, 0.35, 8, 8, 4e-4, grows=False),
    ],
}
#: In a calibration, each label of each dataset counts equally, and those of these datasets twice.
EVERYDAY = {"documents", "chats", "everyday_documents", "everyday_chats", "replies"}
#: The other signals count English words.
ANY_LANGUAGE: list[Signal] = ["bias", "support", "contradiction", "support_if_all_read", "share_read"]


def folder_of(preset: str) -> Path:
    return Path(__file__).parent.parent / "python/surefoot/inference/adapters" / preset


def train(data: Path, preset: str) -> None:
    work = Path.home() / ".cache/surefoot-training" / preset
    base: str | Path = PRESETS[preset].repo
    for stage in RUNS[preset]:
        out, settings = work / stage.examples.__name__, stage._asdict()
        del settings["examples"], settings["is_halved"]
        if not (out / ADAPTER).exists():
            fit(stage.examples(data, preset), out, base=base, **settings)
        if stage.is_halved:
            mean = halfway(Adapter.read(Path(base, ADAPTER)), Adapter.read(out / ADAPTER))
            out /= "halfway"
            out.mkdir(exist_ok=True)
            mean.save(out / ADAPTER)
        base = out
    shutil.copy(out / ADAPTER, folder_of(preset) / ADAPTER)
    shutil.rmtree(work)


def fitted(found: list[tuple[Row, Observed | None]], preset: str) -> Calibration:
    sizes = Counter((row.dataset, row.grounded) for row, _ in found)

    def weight(row: Row) -> float:
        return len(found) / len(sizes) / sizes[row.dataset, row.grounded] * (1 + (row.dataset in EVERYDAY))

    observed = [each._replace(weight=weight(row)) for row, each in found if each]
    return fit_calibration(observed, ANY_LANGUAGE if preset == "multilingual" else get_args(Signal))


def calibrate(data: Path, preset: str) -> None:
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
