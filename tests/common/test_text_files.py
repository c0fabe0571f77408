import codecs
import gzip
import io
import random

import pytest

from surefoot import FactStore, InputError
from surefoot._common.text_files import decode, read_text

TEXT = "Zoë’s café charges €5 – “a bargain”.\nIt opens at 9.\n"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_usual_way_of_saving_reads_the_same(encoding, newline):
    assert decode(TEXT.replace("\n", newline).encode(encoding), "f") == (TEXT, None)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Item,Price\nTea,£2\nCake,£4\n", "cp1252"),
        ("Take ½ tablet of 5 µg at 5 °C.", "cp1252"),
        ("The shop opens at 9.\n" * 20_000 + "Tea is €2.", "cp1252"),
        ("The shop opens at 9.\n" * 20_000 + "Tea is €2.", "utf-8"),
        ("Товар;Цена\nЧай;2\n", "cp1251"),
        ("品名,価格\nお茶,200\n", "cp932"),
        ("Башня стоит в Париже.", "utf-16-le"),
        ("\x1b[31mZoë\x1b[0m", "utf-8"),
        ("5 <font face=Symbol>m</font>g", "ascii"),
        ("", "utf-8"),
    ],
    ids=lambda value: ascii(value[-12:]),
)
def test_an_encoding_is_detected(text, encoding):
    assert decode(text.encode(encoding), "f") == (text, None)


def test_rarer_ways_of_saving():
    assert decode(codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"), "f").text == TEXT
    assert decode(TEXT.encode("utf-8-sig") * 2 + b"\x1a", "f").text == TEXT * 2


def test_what_may_be_misread_says_so():
    assert decode(TEXT.encode() + "Café".encode("cp1252"), "f") == (
        TEXT + "Caf\ufffd",
        "line 3 has bytes that are not utf-8",
    )
    assert "not utf-16" in decode(TEXT.encode("utf-16")[:-1], "f").doubt
    assert "another encoding" in decode("Паром уходит в семь утра.".encode("koi8-r"), "f").doubt
    assert decode("- Full day: £54".encode("cp1252"), "f").text == "- Full day: £54"


def test_a_named_encoding_is_used_and_makes_a_store_read_the_file_again(tmp_path, command):
    text, path, store = "Cena wynosi pięć złotych.", tmp_path / "a.txt", tmp_path / "facts.db"
    path.write_bytes(text.encode("cp1250"))
    assert command("facts", "add", path, "--store", store, "--lexical", "--encoding", "cp1252").status == 0
    with FactStore(store) as facts:
        (id,) = facts.add_files(path, encoding="windows-1250").updated
        assert facts.get(id).text == text
        assert facts.add_files(path, encoding="cp1250").unchanged == (id,)
        with pytest.raises(InputError, match="'zlib' is not an encoding"):
            facts.add_files(path, encoding="zlib")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"%PDF-1.7\n1 0 obj", "a PDF"),
        (b"PK\x03\x04word", "Office"),
        (gzip.compress(b"text"), "gzip"),
        (b"\x7fELF\x02\x01\x01" + bytes(500), "binary"),
        (random.Random(0).randbytes(2000).replace(b"\0", b"a"), "binary"),
        (b"text " * 2000 + b"\0", "binary"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_text_is_named(data, message):
    with pytest.raises(InputError, match=f"notes.txt is.*{message}"):
        decode(data, "notes.txt")


def test_a_file_past_the_limit_is_refused_without_reading_it_all():
    assert read_text(io.BytesIO(("é" * 5000).encode("utf-32")), "f", 5000) == "é" * 5000
    file = io.BytesIO(b"a" * 1_000_000)
    with pytest.raises(InputError, match="limit of 5,000"):
        read_text(file, "f", 5000)
    assert file.tell() < 30_000
