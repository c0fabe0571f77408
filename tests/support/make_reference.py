"""Writes data/reference.json: what transformers gives for the pairs that test_nli.py checks.

It needs the `bench` extra. The tests themselves need no PyTorch.
"""

import json
import tempfile
from pathlib import Path

import tiny_models
import torch
from paths import DATA
from transformers import AutoModelForSequenceClassification, AutoTokenizer, PreTrainedTokenizerFast

from surefoot.inference import PRESETS

FERRY = "The ferry leaves the north pier at 7:40 and reaches the island about an hour later."
SHORT = [
    (FERRY, "The crossing takes roughly an hour."),
    (FERRY, "The ferry leaves at noon."),
    (FERRY, "The island is popular."),
    ("Some of the cats were asleep.", "Most cats were awake."),
    ("He may have left.", "He is gone."),
    ("Yes.", "No."),
]
LONG = [
    ("Zoë paid €12.50 for crêpes in Besançon — twice! 🎉", "Zoë spent 25 euros."),
    (" ".join(f"Shelf {n} holds {n * 7 % 31} jars." for n in range(66)), "Shelf 3 holds some jars."),
]


def probabilities(name, tokenizer, pairs, revision=None):
    model = AutoModelForSequenceClassification.from_pretrained(name, revision=revision, dtype=torch.float32)
    labels = {label: index for index, label in model.config.id2label.items()}
    columns = [labels[label] for label in ("entailment", "neutral", "contradiction")]
    with torch.inference_mode():
        inputs = [
            tokenizer(*pair, truncation=False, return_token_type_ids=True, return_tensors="pt")
            for pair in pairs
        ]
        return [
            [round(p, 7) for p in model.eval()(**one).logits.softmax(-1)[0, columns].tolist()]
            for one in inputs
        ]


def main():
    results = {}
    hub = {name: (model.repo, model.revision) for name, model in PRESETS.items()}
    hub["cross-encoder/nli-MiniLM2-L6-H768"] = ("cross-encoder/nli-MiniLM2-L6-H768", None)
    for name, (repo, revision) in hub.items():
        tokenizer = AutoTokenizer.from_pretrained(repo, revision=revision)
        results[name] = probabilities(repo, tokenizer, SHORT + LONG, revision)
    for family in ("bert", "roberta", "deberta"):
        with tempfile.TemporaryDirectory() as scratch:
            folder = tiny_models.save(Path(scratch), family)
            tokenizer = PreTrainedTokenizerFast(tokenizer_file=str(folder / "tokenizer.json"))
            results[f"tiny {family}"] = probabilities(folder, tokenizer, SHORT)
    lines = ",\n".join(f"  {json.dumps(name)}: {json.dumps(rows)}" for name, rows in results.items())
    text = f'{{"pairs": {json.dumps(SHORT + LONG)},\n "probabilities": {{\n{lines}\n}}}}\n'
    (DATA / "reference.json").write_text(text)


if __name__ == "__main__":
    main()
