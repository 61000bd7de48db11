import json
import subprocess
import sys

import pytest

from parley_sim import Engine


def parley(*arguments):
    return subprocess.run([sys.executable, "-m", "parley_sim", *arguments], capture_output=True, text=True, check=False)


@pytest.fixture(scope="session")
def engine(tmp_path_factory):
    with Engine(domain="retail", max_steps=40, save_to=tmp_path_factory.mktemp("runs") / "served") as started:
        yield started


@pytest.fixture
def client(engine):
    with engine.client() as opened:
        yield opened


@pytest.fixture(scope="session")
def solved(tmp_path_factory):
    """A task of seed 7, and the reference agent's turns in it."""
    folder = tmp_path_factory.mktemp("reference")
    run, chat = str(folder / "run"), folder / "chat.jsonl"
    assert parley("run", "--domain=retail", "--data-seed=7", "--num-tasks=1", "--save-to", run).returncode == 0
    assert parley("export", run, "--format=chat", "--chat-style=trl", "--metadata", f"--out={chat}").returncode == 0
    line = json.loads(chat.read_text(encoding="utf-8"))
    task = {"task_id": line["task_id"], "data_seed": line["data_seed"]}
    return task, [message for message in line["messages"] if message["role"] == "assistant"]
