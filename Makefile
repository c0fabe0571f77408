# Needs Python 3.11+ and Rust. Everything else is installed into .venv on first use.
PYTHON ?= python3
BIN := .venv/bin
RUST := Cargo.toml Cargo.lock $(shell find rust/core rust/python -name '*.rs' -o -name Cargo.toml)

.PHONY: example test lint docs dist

# The example has false claims on purpose, so "not grounded" (status 1) is its right result.
example: .venv/.runs
	$(BIN)/surefoot verify examples/library/answer.md --source examples/library/sources; test $$? -eq 1

test: .venv/.installed .venv-train/.installed
	cargo test --locked
	$(BIN)/pytest
	.venv-train/bin/pytest tests/training/test_training.py tests/training/test_narrowing.py

lint: .venv/.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	cargo fmt --all --check
	PYO3_PYTHON=$(CURDIR)/$(BIN)/python cargo clippy --locked --workspace --all-targets -- -D warnings
	$(BIN)/mypy
	$(BIN)/python -m mypy.stubtest surefoot._native

docs: .venv/.installed
	$(BIN)/mkdocs build --strict

# zig links against an old glibc, so the wheel runs on more than the Linux that built it.
dist: .venv/.installed
	rm -rf dist
	PATH="$(CURDIR)/$(BIN):$$PATH" maturin build --release --sdist --out dist --zig --compatibility manylinux_2_28
	$(BIN)/auditwheel show dist/*.whl
	$(PYTHON) .ci/try_wheel.py dist/*.whl

.venv/.runs: pyproject.toml $(RUST)
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/.installed: pyproject.toml $(RUST)
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch .venv/.runs $@

# Apart from .venv, so that everything else is tested as users run it: without PyTorch.
.venv-train/.installed: pyproject.toml | .venv/.installed
	test -x .venv-train/bin/pip || $(PYTHON) -m venv .venv-train
	.venv-train/bin/pip install --quiet --editable '.[train]' pytest
	touch $@
