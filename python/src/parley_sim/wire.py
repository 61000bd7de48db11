"""The shapes of `parley serve`'s requests and answers. Its /openapi.json describes every field."""

import json
from dataclasses import dataclass
from typing import Any, Literal, TypedDict
from urllib.parse import urlencode

Json = dict[str, Any]

Message = Json
"""A message of OpenAI's Chat Completions."""

Tool = Json
"""A tool of OpenAI's Chat Completions."""

RewardName = Literal["progress", "reward"]


class ParleyError(Exception):
    """The engine refused a request, or could not be started or reached. `code` says which."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


class Task(TypedDict):
    """Names one task among all seeds. `data_seed` is None for data that no seed gives."""

    task_id: str
    data_seed: int | None


class Draw(TypedDict, total=False):
    """What to open. Without a `task_id`, the server draws one."""

    task_id: str | None
    data_seed: int | None
    split: str | None
    family: str | None
    seed: int | None
    speech_tool: bool


@dataclass(frozen=True)
class Prompt:
    """What an agent is told in a task, before the customer speaks."""

    system_prompt: str
    tools: list[Tool]


@dataclass(frozen=True)
class Result:
    """How an episode came out. `reward` and `progress` are None if it is unscored, through no fault of the agent."""

    reward: float | None
    progress: float | None
    progress_parts: dict[str, int]
    reward_parts: dict[str, bool]
    reasons: list[str]
    """They can quote the solution, so keep them from the agent."""
    ending: str

    def score(self, name: RewardName) -> float | None:
        return self.progress if name == "progress" else self.reward


def result_in(answer: Json) -> Result | None:
    if not answer["done"]:
        return None
    return Result(
        answer["reward"],
        answer["progress"],
        answer.get("progress_parts", {}),
        answer["reward_parts"],
        answer["reasons"],
        answer["ending"],
    )


def with_query(path: str, **fields: str | int | None) -> str:
    return path + "?" + urlencode({name: value for name, value in fields.items() if value is not None})


def encoded(body: object) -> bytes | None:
    return None if body is None else json.dumps(body).encode()


def decoded(status: int, body: bytes) -> Json:
    if status == 204:
        return {}
    try:
        answer: Json = json.loads(body)
        if status == 200:
            return answer
        raise ParleyError(answer["error"]["code"], answer["error"]["message"])
    except (ValueError, KeyError, TypeError):
        raise ParleyError("bad_answer", f"The answer is not Parley's: HTTP {status}, {body[:200]!r}") from None
