"""Parley's tasks as the `train_dataset` and `environment_factory` of TRL's GRPOTrainer.

TRL's loop ends when the model stops calling tools, so these episodes speak to the customer through a tool. It also
takes an environment's methods for its tools, so a class is made for each set of tools.
"""

import hashlib
import inspect
import json
from collections.abc import Callable, Iterable
from functools import partial
from types import GenericAlias
from typing import TYPE_CHECKING, Any, Literal

from .client import Client, Episode
from .wire import Json, RewardName, Task, Tool

if TYPE_CHECKING:
    from datasets import Dataset

OVER = "The conversation is over."
SCALARS = {"string": str, "integer": int, "number": float, "boolean": bool, "object": dict}


class Environment:
    """One rollout at a time. TRL offers the model every other public method, so there is none."""

    def __init__(self, client: Client, reward: RewardName) -> None:
        self.episode: Episode | None = None
        self._client = client
        self._reward = reward

    def reset(self, task_id: str, data_seed: int | None, **other_columns: object) -> str:
        """Returns the customer's opening, which TRL adds to the row's prompt."""
        if self.episode is not None:
            self.episode.close()
        self.episode = self._client.episode(task_id=task_id, data_seed=data_seed, speech_tool=True)
        return "\n\n".join(message["content"] for message in self.episode.messages if message["role"] == "user")

    def get_reward(self) -> float | None:
        assert self.episode is not None
        return self.episode.finish().score(self._reward)

    def _call(self, name: str, arguments: Json) -> str:
        assert self.episode is not None
        if self.episode.done:
            return OVER
        call = {"type": "function", "function": {"name": name, "arguments": json.dumps(arguments)}}
        followed = self.episode.step({"role": "assistant", "tool_calls": [call]})
        return "\n\n".join(message["content"] for message in followed) or OVER


Factories = dict[str, Callable[[], Environment]]


def grpo_inputs(client: Client, tasks: Iterable[Task], reward: RewardName = "progress") -> "tuple[Dataset, Factories]":
    """The `train_dataset` and the `environment_factory` for these tasks, of which there must be an end."""
    from datasets import Dataset

    rows, factories = rows_and_factories(client, tasks, reward)
    return Dataset.from_list(rows), factories


def rows_and_factories(client: Client, tasks: Iterable[Task], reward: RewardName) -> tuple[list[Json], Factories]:
    rows: list[Json] = []
    factories: Factories = {}
    for task in tasks:
        prompt = client.prompt(**task, speech_tool=True)
        name = hashlib.sha256(json.dumps(prompt.tools).encode()).hexdigest()[:12]
        if name not in factories:
            methods = {tool["function"]["name"]: _method(tool) for tool in prompt.tools}
            factories[name] = partial(type(f"parley_{name}", (Environment,), methods), client, reward)
        messages = [{"role": "system", "content": prompt.system_prompt}, {"role": "user", "content": ""}]
        rows.append({"prompt": messages, "environment": name, **task})
    return rows, factories


def _method(tool: Tool) -> Callable[..., str]:
    """A function whose signature and docstring give the tool's schema back. The engine checks the arguments."""
    spec = tool["function"]
    if spec["name"].startswith("_") or hasattr(Environment, spec["name"]):
        raise ValueError(f"TRL cannot offer a tool named {spec['name']}.")

    def method(self: Environment, /, **arguments: object) -> str:
        return self._call(spec["name"], arguments)

    fields: Json = spec["parameters"].get("properties", {})
    required = spec["parameters"].get("required", [])
    parameters = [
        inspect.Parameter(
            name,
            inspect.Parameter.KEYWORD_ONLY,
            annotation=_hint(schema),
            default=inspect.Parameter.empty if name in required else None,
        )
        for name, schema in fields.items()
    ]
    described = "".join(f"\n    {name}: {_description(name, schema)}" for name, schema in fields.items())
    method.__name__ = spec["name"]
    method.__doc__ = " ".join(spec["description"].split()) + ("\n\nArgs:" + described if fields else "")
    method.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    receiver = inspect.Parameter("self", inspect.Parameter.POSITIONAL_ONLY)
    method.__dict__["__signature__"] = inspect.Signature([receiver, *parameters])
    return method


def _hint(schema: Json) -> Any:
    if "enum" in schema:
        return Literal.__getitem__(tuple(schema["enum"]))
    if schema.get("type") == "array":
        return GenericAlias(list, _hint(schema.get("items", {})))
    return SCALARS.get(str(schema.get("type")), Any)


def _description(name: str, schema: Json) -> str:
    """A type hint cannot hold an object's fields or a limit, so those go into the words."""
    rest = {key: value for key, value in schema.items() if key not in ("type", "enum", "description")}
    if rest.keys() == {"items"} and rest["items"].keys() <= {"type", "enum"}:
        rest = {}
    words = " ".join(schema.get("description", name).split())
    return f"{words} Schema: {json.dumps(rest, ensure_ascii=False)}" if rest else words
