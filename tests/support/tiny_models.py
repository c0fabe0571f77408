"""Small models of each supported family, with seeded random weights, saved as transformers saves them."""

import json
import string

import numpy as np
from safetensors.numpy import save_file

LABELS = {"0": "contradiction", "1": "entailment", "2": "neutral"}
VOCABULARY = ["[UNK]", "[PAD]", "[CLS]", "[SEP]", *".,!?'"] + [
    prefix + character for prefix in ("", "##") for character in string.ascii_lowercase + string.digits
]
DEBERTA_V3 = {
    "relative_attention": True,
    "share_att_key": True,
    "pos_att_type": ["p2c", "c2p"],
    "position_buckets": 32,
    "norm_rel_ebd": "layer_norm",
    "position_biased_input": False,
    "type_vocab_size": 0,
    "pooler_hidden_size": 48,
}


def _tokenizer():
    def special(name, type_id):
        return {"SpecialToken": {"id": name, "type_id": type_id}}

    first = [special("[CLS]", 0), {"Sequence": {"id": "A", "type_id": 0}}, special("[SEP]", 0)]
    return {
        "version": "1.0",
        "truncation": {"direction": "Right", "max_length": 16, "strategy": "LongestFirst", "stride": 0},
        "padding": None,
        "added_tokens": [],
        "normalizer": {"type": "Lowercase"},
        "pre_tokenizer": {"type": "BertPreTokenizer"},
        "post_processor": {
            "type": "TemplateProcessing",
            "single": first,
            "pair": [*first, {"Sequence": {"id": "B", "type_id": 1}}, special("[SEP]", 1)],
            "special_tokens": {
                name: {"id": name, "ids": [VOCABULARY.index(name)], "tokens": [name]}
                for name in ("[CLS]", "[SEP]")
            },
        },
        "decoder": None,
        "model": {
            "type": "WordPiece",
            "unk_token": "[UNK]",
            "continuing_subword_prefix": "##",
            "max_input_chars_per_word": 100,
            "vocab": {token: index for index, token in enumerate(VOCABULARY)},
        },
    }


def save(folder, family="bert", seed=0, **overrides):
    random = np.random.RandomState(seed)
    hidden, inner, positions, layers = 48, 80, 200, 2
    weights = {}

    def table(name, rows):
        weights[f"{family}.{name}.weight"] = random.normal(0, 1, (rows, hidden))

    def linear(name, outputs=hidden, inputs=hidden):
        weights[f"{name}.weight"] = random.normal(0, 1.3 / inputs**0.5, (outputs, inputs))
        weights[f"{name}.bias"] = random.normal(0, 0.1, outputs)

    def norm(name):
        weights[f"{family}.{name}.weight"] = random.normal(1, 0.1, hidden)
        weights[f"{family}.{name}.bias"] = random.normal(0, 0.1, hidden)

    table("embeddings.word_embeddings", len(VOCABULARY))
    norm("embeddings.LayerNorm")
    if family == "deberta":
        table("encoder.rel_embeddings", 64)
        norm("encoder.LayerNorm")
    else:
        table("embeddings.position_embeddings", positions)
        table("embeddings.token_type_embeddings", 2)
    for layer in (f"encoder.layer.{index}" for index in range(layers)):
        for part in ("query", "key", "value"):
            linear(f"{family}.{layer}.attention.self.{part}{'_proj' * (family == 'deberta')}")
        linear(f"{family}.{layer}.attention.output.dense")
        linear(f"{family}.{layer}.intermediate.dense", outputs=inner)
        linear(f"{family}.{layer}.output.dense", inputs=inner)
        norm(f"{layer}.attention.output.LayerNorm")
        norm(f"{layer}.output.LayerNorm")
    linear({"bert": "bert.pooler.dense", "roberta": "classifier.dense", "deberta": "pooler.dense"}[family])
    linear("classifier.out_proj" if family == "roberta" else "classifier", outputs=3)

    config = {
        "model_type": "deberta-v2" if family == "deberta" else family,
        "vocab_size": len(VOCABULARY),
        "hidden_size": hidden,
        "intermediate_size": inner,
        "num_hidden_layers": layers,
        "num_attention_heads": 2,
        "max_position_embeddings": positions,
        "pad_token_id": 1,
        "id2label": LABELS,
        **(DEBERTA_V3 if family == "deberta" else {}),
        **overrides,
    }
    folder.mkdir(parents=True, exist_ok=True)
    tensors = {name: value.astype(np.float32) for name, value in weights.items()}
    save_file(tensors, folder / "model.safetensors", metadata={"format": "pt"})
    (folder / "config.json").write_text(json.dumps(config))
    (folder / "tokenizer.json").write_text(json.dumps(_tokenizer()))
    return folder
