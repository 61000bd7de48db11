"""Measures how many steps a second one Python process makes, against an engine on the same machine.

    python benchmarks/steps.py                                      # speed
    python benchmarks/steps.py --episodes 100000 --seeds 100 --heap 1g   # memory

No model takes part. The agent repeats what the built-in reference agent said in the same task, so each episode is
whole, scored and stored. With --seeds it says the same in other seeds' tasks, and so mostly fails them.
"""

import argparse
import asyncio
import itertools
import json
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from parley_sim import AsyncClient, AsyncEpisode, Engine, Message, Result, Task

Scripts = dict[str, list[Message]]


@dataclass
class Count:
    steps: int = 0
    episodes: int = 0
    passed: int = 0

    def add(self, steps: int, result: Result) -> None:
        self.steps += steps
        self.episodes += 1
        self.passed += result.reward == 1


def reference_turns(domain: str, split: str, folder: Path) -> Scripts:
    run, chat = folder / "reference", folder / "chat.jsonl"
    for arguments in (
        ["run", f"--domain={domain}", f"--split={split}", "--agent=reference", f"--save-to={run}"],
        ["export", str(run), "--format=chat", "--chat-style=trl", "--metadata", f"--out={chat}"],
    ):
        subprocess.run([sys.executable, "-m", "parley_sim", *arguments], check=True, capture_output=True)
    with chat.open(encoding="utf-8") as lines:
        return {
            line["task_id"]: [message for message in line["messages"] if message["role"] == "assistant"]
            for line in map(json.loads, lines)
        }


def play_in_turn(engine: Engine, tasks: Iterator[Task], scripts: Scripts, size: int) -> Count:
    count = Count()
    with engine.client() as client:
        for task in tasks:
            for episode in client.group(size, task_id=task["task_id"], data_seed=task["data_seed"]):
                steps = [episode.step(turn) for turn in scripts[task["task_id"]] if not episode.done]
                count.add(len(steps), episode.finish())
    return count


def play_in_batches(engine: Engine, tasks: Iterator[Task], scripts: Scripts, size: int, groups: int) -> Count:
    """As a trainer does that generates a turn for a whole batch at a time."""
    count = Count()
    with engine.client() as client:
        while chosen := list(itertools.islice(tasks, groups)):
            batch = [
                (episode, scripts[task["task_id"]])
                for task in chosen
                for episode in client.group(size, task_id=task["task_id"], data_seed=task["data_seed"])
            ]
            for turn in itertools.count():
                due = [(episode, script[turn]) for episode, script in batch if turn < len(script) and not episode.done]
                if not due:
                    break
                client.step_all(due)
                count.steps += len(due)
            for episode, _ in batch:
                count.add(0, episode.finish())
    return count


async def play_at_once(engine: Engine, tasks: Iterator[Task], scripts: Scripts, size: int, groups: int) -> Count:
    count = Count()

    async def play(episode: AsyncEpisode) -> None:
        steps = [await episode.step(turn) for turn in scripts[episode.task["task_id"]] if not episode.done]
        count.add(len(steps), await episode.finish())

    async def work(client: AsyncClient) -> None:
        for task in tasks:
            group = await client.group(size, task_id=task["task_id"], data_seed=task["data_seed"])
            await asyncio.gather(*map(play, group))

    async with engine.async_client() as client:
        await asyncio.gather(*(work(client) for _ in range(groups)))
    return count


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--domain", default="indian_banking")
    parser.add_argument("--split", default="base")
    parser.add_argument("--episodes", type=int, default=40_000)
    parser.add_argument("--warm-up", type=int, default=2000, help="episodes before the timing begins")
    parser.add_argument("--group", type=int, default=8, help="episodes of each task")
    parser.add_argument("--groups", type=int, default=8, help="groups in play at once")
    parser.add_argument("--mode", choices=["batch", "async", "serial"], default="batch", help="how steps are sent")
    parser.add_argument("--seeds", type=int, help="divide the episodes among data seeds 1 to this")
    parser.add_argument("--heap", help="the engine's, such as 1g")
    args = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        scripts = reference_turns(args.domain, args.split, Path(scratch))

        def tasks(episodes: int, seeds: range | None) -> Iterator[Task]:
            ids = itertools.cycle(scripts)
            for seed in seeds or [None]:
                for task_id in itertools.islice(ids, episodes // args.group // len(seeds or [None])):
                    yield Task(task_id=task_id, data_seed=seed)

        def play(engine: Engine, chosen: Iterator[Task]) -> Count:
            if args.mode == "batch":
                return play_in_batches(engine, chosen, scripts, args.group, args.groups)
            if args.mode == "serial":
                return play_in_turn(engine, chosen, scripts, args.group)
            return asyncio.run(play_at_once(engine, chosen, scripts, args.group, args.groups))

        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        heap = [f"-Xmx{args.heap}", "-XX:+ExitOnOutOfMemoryError"] if args.heap else []
        with Engine(domain=args.domain, save_to=Path(scratch, "served"), java_options=heap) as engine:
            warm = play(engine, tasks(args.warm_up, None))
            started, cpu = time.perf_counter(), time.process_time()
            count = play(engine, tasks(args.episodes, range(1, args.seeds + 1) if args.seeds else None))
            seconds, cpu = time.perf_counter() - started, time.process_time() - cpu
        after = resource.getrusage(resource.RUSAGE_CHILDREN)

    engine_cpu = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    print(f"{count.episodes:,} episodes, of which {count.passed:,} passed; {count.steps:,} steps in {seconds:.1f} s")
    print(f"{count.steps / seconds:,.0f} steps a second")
    print(f"CPU a step: Python {cpu / count.steps * 1e6:.0f} µs,", end=" ")
    print(f"the engine {engine_cpu / (warm.steps + count.steps) * 1e6:.0f} µs with its start and warm-up")


if __name__ == "__main__":
    main()
