import json
from importlib.metadata import version

import pytest
from conftest import parley

from parley_sim import Engine, ParleyError


def test_the_package_and_its_jar_have_one_version():
    assert version("parley-sim") in parley("--version").stdout


def test_closing_stops_the_server_and_leaves_its_run(tmp_path):
    with Engine(domain="retail", save_to=tmp_path / "run") as engine:
        client = engine.client()
        client.group(2)[0].finish()
    assert json.loads((engine.folder / "run.json").read_text())["served"] == {"finished": 1, "abandoned": 1}
    with pytest.raises(ParleyError) as raised:
        client.episode()
    assert raised.value.code == "unreachable"


def test_an_engine_that_cannot_start_says_why(capfd):
    with pytest.raises(ParleyError, match="exit code 2"):
        Engine(max_steps="many")
    assert "--max-steps" in capfd.readouterr().err


def test_a_missing_java_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("JAVA_HOME", str(tmp_path))
    done = parley("run")
    assert (done.returncode, "Java 17" in done.stderr) == (2, True)
