"""Drives the environment as GRPOTrainer does, without TRL."""

import inspect

from parley_sim.trl import OVER, rows_and_factories


def test_the_tools_are_typed_and_documented_methods_that_play_a_whole_episode(client, solved):
    task, turns = solved
    [row], factories = rows_and_factories(client, [task], "progress")
    environment = factories[row.pop("environment")]()
    public = {name for name, _ in inspect.getmembers(type(environment), inspect.isfunction) if name[0] != "_"}
    specs = [tool["function"] for tool in client.prompt(**task, speech_tool=True).tools]
    assert public == {"reset", "get_reward", *(spec["name"] for spec in specs)}
    for spec in specs:
        method = getattr(environment, spec["name"])
        assert list(inspect.signature(method).parameters) == list(spec["parameters"]["properties"])
        assert all(f"    {name}: " in method.__doc__ for name in spec["parameters"]["properties"])

    assert environment.reset(**row)
    assert environment.get_reward() == 0

    environment.reset(**row)
    for turn in turns:
        for call in turn.get("tool_calls", []):
            getattr(environment, call["function"]["name"])(**call["function"]["arguments"])
        if turn["content"]:
            environment.say_to_customer(message=turn["content"])
    assert environment.say_to_customer(message="Anything else?") == OVER
    assert environment.get_reward() == 1
