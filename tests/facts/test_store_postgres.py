"""What only PostgreSQL has: a server, a password and pgvector."""

import os
import socket
import subprocess
import sys
import traceback
from urllib.parse import quote, urlsplit

import pytest
from store_parts import Trigrams, ids, new_schema, run_sql

from surefoot import FactStore, SurefootError
from surefoot._common.errors import StoreError
from surefoot.facts._storage import url as _url


def test_vectors_are_in_a_pgvector_column(url, open_store):
    open_store(url).add("The ferry leaves.")
    [(kind, vector)] = run_sql(url, "SELECT pg_typeof(vector)::text, vector::real[] FROM surefoot_entries")
    assert kind.endswith("vector")
    assert vector == Trigrams().embed(["The ferry leaves."])[0].tolist()


def test_each_schema_is_a_store_of_its_own(url, open_store):
    open_store(url).add("Tide.")
    with new_schema() as other, FactStore(other, embedder=None) as store:
        assert len(store) == 0


def test_a_newer_store_is_refused(url, open_store):
    open_store(url).add("Tide.")
    run_sql(url, "UPDATE surefoot_format SET version = 2")
    with pytest.raises(StoreError, match="format 2, which is newer"):
        open_store(url)


def test_a_lost_connection_is_made_again(url, open_store):
    store = open_store(url)
    store.add("Tide.", "a")
    for call in (lambda: store.search("tide"), lambda: store.add("Rope.", "b")):
        run_sql(
            url,
            "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity"
            " WHERE application_name = current_setting('application_name') AND pid <> pg_backend_pid()",
        )
        with pytest.raises(StoreError, match=r"lost the connection.*next call reconnects"):
            call()
        assert ids(store.search("tide")) == ["a"]


def test_a_read_only_server_can_be_searched(url, open_store):
    open_store(url).add("Tide.", "a")
    run_sql(url, f"CREATE ROLE {(role := f'reader_{os.urandom(4).hex()}')}")
    try:
        [(schema,)] = run_sql(url, "SELECT current_schema()")
        run_sql(url, f"GRANT USAGE ON SCHEMA {schema} TO {role}")
        run_sql(url, f"GRANT SELECT ON ALL TABLES IN SCHEMA {schema} TO {role}")
        reader = open_store(url.replace("options=", f"options=-crole%3D{role}%20"))
        assert ids(reader.search("tide")) == ["a"]
        with pytest.raises(StoreError, match="permission denied"):
            reader.add("Rope.")
    finally:
        run_sql(url, f"DROP OWNED BY {role}; DROP ROLE {role}")


def everything_shown(location):
    with pytest.raises(SurefootError) as failure:
        FactStore(location, embedder=None)
    assert failure.value.__cause__ is None
    return "".join(traceback.format_exception(failure.value, limit=0))


def test_the_password_of_an_open_store_is_not_shown(url, open_store):
    if not (password := urlsplit(url).password):
        pytest.skip("the server's URL has no password")
    store = open_store(url)
    assert ":***@" in repr(store)
    assert f":{password}@" not in repr(store) + repr(store.scope())
    shown = everything_shown(url.replace(f":{password}@", ":hunter2@"))
    assert "authentication failed" in shown
    assert "hunter2" not in shown


@pytest.mark.parametrize(
    "template",
    [
        "postgresql://ada:hunter2@{server}/db",
        "postgres://ada:hunter2%zz@{server}/db",
        f"postgresql://ada:{quote('hunter2@/ é', safe='')}@{{server}}/db",
        "postgresql://ada:hunter2 x@{server}/db",
        "postgresql://ada:hunter2@[{server}/db",
        "postgresql://{server}/db?password=hunter2",
        "postgresql://{server}/db?password=a&hunter2",
        "postgresql://{server}/db?%70assword=hunter2&no_such_option=1",
        "postgresql://ada:hunter2\udcff@{server}/db",
        "postgresql+psycopg://ada:hunter2@{server}/db",
        "host=127.0.0.1 password=hunter2",
    ],
)
def test_no_error_shows_a_password(template):
    with socket.socket() as refusing:
        refusing.bind(("127.0.0.1", 0))
        assert "hunter2" not in everything_shown(
            template.format(server="{}:{}".format(*refusing.getsockname()))
        )


@pytest.mark.parametrize("password", ["swordfish@trout", "swordfish/trout", "swordfish?trout=1", "a:trout#"])
def test_no_piece_of_an_unescaped_password_is_shown(password):
    url = f"postgresql://ada:{password}@db/facts"
    assert _url.shown(url) == "postgresql://ada:***@db/facts"
    assert _url.scrubbed('no host "trout@db"', url) == 'no host "***@db"'


def test_the_driver_is_optional_and_imports_are_light():
    code = """
import sys, surefoot.facts
assert not {"numpy", "sqlite3"} & set(sys.modules)
surefoot.FactStore().search("no model is needed for an empty store")
assert not {"psycopg", "huggingface_hub"} & set(sys.modules)
sys.modules["psycopg"] = None
surefoot.FactStore("postgresql://")
"""
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "pip install 'surefoot[postgres]'" in result.stderr.splitlines()[-1]
