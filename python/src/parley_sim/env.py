"""Gymnasium's `reset` and `step`, without a dependency on it."""

import itertools
import random
from collections.abc import Iterator, Sequence
from typing import Self, TypedDict

from .client import Client, Episode
from .wire import Draw, Json, Message, RewardName, Tool

CUT_SHORT = ("max_steps", "timeout")


class Observation(TypedDict):
    """The arguments for a chat model."""

    messages: list[Message]
    tools: list[Tool]


class ParleyEnv:
    """An action is the agent's message. The reward is 0 until the last step.

    Each `reset` takes the next task: those of one data seed in a shuffled order, then those of the next, and so round.
    """

    def __init__(
        self,
        client: Client,
        split: str | None = "train",
        *,
        family: str | None = None,
        data_seeds: Sequence[int] | None = None,
        reward: RewardName = "progress",
    ) -> None:
        if data_seeds is not None and not data_seeds:
            raise ValueError("data_seeds is empty.")
        self.episode: Episode | None = None
        self._client = client
        self._listed = list(client.tasks(split, family=family))
        self._data_seeds = data_seeds
        self._reward = reward
        self._tasks = self._shuffled(None)

    def reset(self, *, seed: int | None = None, options: Draw | None = None) -> tuple[Observation, Json]:
        """A `seed` starts the order of tasks again. `options` go to `Client.episode` in place of the next task."""
        self.close()
        if seed is not None:
            self._tasks = self._shuffled(seed)
        self.episode = self._client.episode(**(Draw(seed=seed) | (options or next(self._tasks))))
        return _observation(self.episode), _info(self.episode)

    def step(self, action: Message) -> tuple[Observation, float, bool, bool, Json]:
        """An unscored episode is truncated, and its `info["result"].reward` is None: leave it out of training."""
        episode = self.episode
        if episode is None:
            raise RuntimeError("Call reset before step.")
        if not episode.done:  # A model that plays the customer can end it before the agent's first turn.
            episode.step(action)
        result = episode.result
        if result is None:
            return _observation(episode), 0.0, False, False, _info(episode)
        truncated = result.reward is None or result.ending in CUT_SHORT
        return _observation(episode), result.score(self._reward) or 0.0, not truncated, truncated, _info(episode)

    def close(self) -> None:
        if self.episode is not None:
            self.episode.close()
            self.episode = None

    def _shuffled(self, seed: int | None) -> Iterator[Draw]:
        chance = random.Random(seed)
        for data_seed in itertools.cycle(self._data_seeds or [self._listed[0]["data_seed"]]):
            for task in chance.sample(self._listed, len(self._listed)):
                yield Draw(task_id=task["task_id"], data_seed=data_seed)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def _observation(episode: Episode) -> Observation:
    return Observation(messages=list(episode.messages), tools=episode.tools)


def _info(episode: Episode) -> Json:
    return {**episode.task, "task_key": episode.task_key, "family": episode.family, "result": episode.result}
