"""Parley as a task set of verifiers: `vf-eval parley-verifiers`. It finds these classes through `__all__`."""

import asyncio
import functools
import itertools
import threading
from collections.abc import Iterator, Mapping
from typing import Any

import openai
import pydantic
import verifiers.v1 as vf

from parley_sim import AsyncClient, AsyncEpisode, Client, Engine, Result
from parley_sim.wire import RewardName

__all__ = ["ParleyEnv", "ParleyHarness", "ParleyTaskset"]

_starting = threading.Lock()


@functools.cache
def _engine(arguments: tuple[str, ...]) -> Engine:
    return Engine(*arguments)


class ParleyTaskConfig(vf.TaskConfig):
    url: str | None = None
    """A running `parley serve`, with any token in PARLEY_TOKEN. By default each process starts its own."""
    domain: str = "indian_banking"
    serve: list[str] = pydantic.Field(default_factory=list)
    """Further options of `parley serve`, such as ["--max-steps=60"]."""
    reward: RewardName = "progress"
    """Which of the two is the reward. Both are recorded as metrics."""

    def address(self) -> tuple[str, str | None]:
        if self.url:
            return self.url, None
        with _starting:
            engine = _engine((f"--domain={self.domain}", *self.serve))
        return engine.url, engine.token


class ParleyConfig(vf.TasksetConfig):
    task: ParleyTaskConfig = ParleyTaskConfig()
    split: str = "train"
    family: str | None = None
    first_data_seed: int | None = None
    """Makes the task set endless: the split of this seed, then of the next, and so on."""


class ParleyData(vf.TaskData):
    task_id: str
    data_seed: int | None = None


class ParleyState(vf.State):
    url: str = ""
    token: str | None = None
    result: Result | None = None


class ParleyTask(vf.Task[ParleyData, ParleyState, ParleyTaskConfig]):
    async def setup(self, trace: vf.Trace, runtime: vf.Runtime) -> None:
        trace.state.url, trace.state.token = await asyncio.to_thread(self.config.address)

    @vf.reward(weight=1.0)
    async def parley(self, trace: vf.Trace) -> float:
        score = _result(trace).score(self.config.reward)
        if score is None:
            raise RuntimeError(f"Unscored, through no fault of the agent: {' '.join(_result(trace).reasons)}")
        return score

    @vf.metric
    async def parts(self, trace: vf.Trace) -> Mapping[str, float]:
        result = _result(trace)
        return {"passed": result.reward or 0.0, "progress": result.progress or 0.0, **result.progress_parts}


def _result(trace: vf.Trace) -> Result:
    result: Result | None = trace.state.result
    if result is None:
        raise RuntimeError("The episode was not played to its end. Parley's tasks need its own harness.")
    return result


class ParleyTaskset(vf.Taskset[ParleyTask, ParleyConfig]):
    def __init__(self, config: ParleyConfig) -> None:
        super().__init__(config)
        self.INFINITE = config.first_data_seed is not None

    def load(self) -> Iterator[ParleyTask]:
        config = self.config
        seeds = None if config.first_data_seed is None else itertools.count(config.first_data_seed)
        with Client(*config.task.address()) as client:
            tasks = client.tasks(config.split, family=config.family, data_seeds=seeds)
        for task in tasks:
            name = f"{task['data_seed']}/{task['task_id']}"
            # The prompt is empty here, as it comes from the episode.
            yield ParleyTask(ParleyData(id=name, name=name, prompt=[], **task), config.task)


class ParleyHarness(vf.Harness[vf.HarnessConfig]):
    """Passes messages between the model and the engine, in this process. The model runs no code."""

    APPENDS_SYSTEM_PROMPT = True
    EXECUTES_CODE = False
    NEEDS_CONTAINER = False

    async def launch(
        self,
        ctx: vf.ModelContext,
        trace: vf.Trace,
        runtime: vf.Runtime,
        endpoint: str,
        secret: str,
        mcp_urls: dict[str, str],
        data: Any,
    ) -> vf.ProgramResult:
        async with (
            AsyncClient(trace.state.url, trace.state.token) as client,
            openai.AsyncOpenAI(base_url=endpoint, api_key=secret, timeout=None) as model,
            await client.episode(task_id=data.task_id, data_seed=data.data_seed) as episode,
        ):
            if data.system_prompt:
                episode.messages[0]["content"] = f"{data.system_prompt}\n\n{episode.messages[0]['content']}"
            try:
                while not episode.done:
                    await _take_turn(episode, model, ctx.model)
            except openai.APIStatusError:
                # At one of its own limits verifiers refuses the turn, and the work so far is scored.
                if trace.stop_condition is None:
                    raise
            result = trace.state.result = await episode.finish()
        trace.info["parley"] = {"task_key": episode.task_key, "ending": result.ending, "reasons": result.reasons}
        return vf.ProgramResult(exit_code=0, stdout="", stderr="")


async def _take_turn(episode: AsyncEpisode, model: openai.AsyncOpenAI, name: str) -> None:
    request: dict[str, Any] = {"model": name, "messages": episode.messages, "tools": episode.tools}
    reply = await model.chat.completions.create(**request)
    await episode.step(reply.choices[0].message.model_dump(exclude_none=True))


class ParleyEnvConfig(vf.SingleAgentEnvConfig):
    # The default is a hosted sandbox, which this harness has no use for.
    agent: vf.AgentConfig = vf.AgentConfig(runtime=vf.SubprocessConfig())


class ParleyEnv(vf.Env[ParleyEnvConfig]):
    async def run(self, task: vf.Task, agents: vf.Agents) -> None:
        await agents.agent.run(task)
