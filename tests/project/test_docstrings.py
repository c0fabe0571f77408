"""What an editor, `help()` and the API reference show."""

import griffe
import pydantic
import pytest
from paths import ROOT
from public_api import PUBLIC_MODULES, exports

import surefoot


@pytest.fixture(scope="module")
def package():
    return griffe.load(
        "surefoot", search_paths=[ROOT / "python"], extensions=griffe.load_extensions("griffe_sphinx")
    )


def test_every_exported_name_has_a_docstring(package):
    names = [f"{module}.{name}" for module in PUBLIC_MODULES for name in exports(module)]
    assert [name for name in names if not package[name.removeprefix("surefoot.")].docstring] == []


def test_every_member_of_the_main_classes_has_one(package):
    classes = [package[name] for name in surefoot.__all__ if package[name].is_class]
    members = [
        member for each in classes for name, member in each.all_members.items() if not name.startswith("_")
    ]
    assert [each.path for each in members if not each.docstring and each.name != "model_config"] == []


def test_the_fields_of_the_main_models_are_described_in_their_schemas():
    models = [each for each in exports("surefoot").values() if isinstance(each, type(pydantic.BaseModel))]
    assert len(models) > 5
    assert [
        (m, name) for m in models for name, field in m.model_fields.items() if not field.description
    ] == []
