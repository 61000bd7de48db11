import asyncio
import itertools

import pytest

from parley_sim import Client, ParleyEnv, ParleyError

HM = {"role": "assistant", "content": "Hm."}


def test_a_group_is_scored_one_by_one(client, solved):
    task, turns = solved
    right, stalling, stopping = client.group(3, **task)
    script = iter(turns)
    assert right.play(lambda messages, tools: next(script)).reward == 1
    assert stalling.play(lambda messages, tools: HM).progress == 0
    stopping.step(next(turn for turn in turns if "tool_calls" in turn))
    assert 0 < stopping.finish().progress < 1
    assert right.task_key == f"retail/7/{task['task_id']}"


def test_the_history_is_only_appended_to_and_a_fork_has_its_own(client):
    with client.episode() as episode:
        opening = list(episode.messages)
        reply = episode.step(HM)
        with episode.fork() as twin:
            twin.step(HM)
            assert episode.messages == [*opening, HM, *reply] == twin.messages[:-2]
    with pytest.raises(ParleyError) as raised:
        episode.step(HM)
    assert raised.value.code == "no_such_episode"


def test_asyncio_plays_a_group_at_once(engine, solved):
    task, turns = solved

    async def policy(messages, tools):
        return turns[sum(message["role"] == "assistant" for message in messages) - 1]  # Less the greeting.

    async def main():
        async with engine.async_client() as client:
            first, *others = await client.group(4, **task)
            twin = await first.fork()
            played = await asyncio.gather(*(episode.play(policy) for episode in [twin, *others]))
            return [result.reward for result in [await first.finish(), *played]]

    assert asyncio.run(main()) == [0, 1, 1, 1, 1]


def test_a_batch_is_played_past_the_limit_on_a_body_and_past_a_refusal(client):
    gone, *others = client.group(4)
    gone.close()
    long = HM | {"reasoning": "x" * 400_000}
    with pytest.raises(ParleyError, match="no such episode"):
        client.step_all((episode, long) for episode in [gone, *others])
    assert [episode.messages[-2] is long for episode in [gone, *others]] == [False, True, True, True]


def test_tasks_go_on_from_seed_to_seed(client):
    each = len(list(client.tasks("train")))
    endless = list(itertools.islice(client.tasks("train", data_seeds=itertools.count(1)), 3 * each))
    assert len({tuple(task.values()) for task in endless}) == 3 * each
    assert endless[-1]["data_seed"] == 3


def test_a_refusal_has_its_code_and_its_reason(engine, client):
    with pytest.raises(ParleyError, match="test_families") as raised:
        client.episode(split="tset")
    assert raised.value.code == "no_such_split"
    with Client(engine.url, "not-the-token") as stranger, pytest.raises(ParleyError, match="token"):
        stranger.episode()


def test_the_gymnasium_environment_pays_at_the_end_and_repeats_with_its_seed(client, solved):
    task, turns = solved
    with ParleyEnv(client, data_seeds=[7]) as env:
        orders = [[env.reset(seed=seed)[1]["task_key"], env.reset()[1]["task_key"]] for seed in (1, 1, 2)]
        assert orders[0] == orders[1] != orders[2]

        env.reset(options=task)
        steps = [env.step(turn)[1:4] for turn in turns]
        assert steps == [(0, False, False)] * (len(turns) - 1) + [(1, True, False)]

        env.reset(options=task)
        lookup = next(turn for turn in turns if "tool_calls" in turn)
        truncated = next(step for _ in range(40) if (step := env.step(lookup))[4]["result"])
        assert truncated[2:4] == (False, True)
