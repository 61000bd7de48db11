"""A stand-in for the few parts of τ²-bench that the bridge uses, with a domain of its own.

Its signatures are those of an early fork: no strict replay, and no splits.
"""

import enum
import os
import sys
import types
from pathlib import Path


class Model(types.SimpleNamespace):
    """Any record. A field that was not given is None."""

    def __getattr__(self, name):
        return None

    @classmethod
    def model_validate(cls, given):
        def built(name, value):
            if isinstance(value, dict) and name != "arguments":
                return cls(**{key: built(key, inner) for key, inner in value.items()})
            if isinstance(value, list):
                return [Model(value=one) if name == "reward_basis" else built(name, one) for one in value]
            return value

        return Model(**vars(built("", given)), given=given)

    def model_dump(self, mode):
        return self.given

    def model_copy(self, deep):
        return Model.model_validate(self.given)


def task(name, actions, **criteria):
    steps = [
        {"action_id": str(at), "requestor": who, "name": tool, "arguments": {"book": "Emma"}}
        for at, (who, tool) in enumerate(actions)
    ]
    criteria = {"actions": steps, "reward_basis": ["DB", "OF_A_FORK"], **criteria}
    scenario = {"instructions": f"You want: {name}"}
    return Model.model_validate({"id": name, "user_scenario": scenario, "evaluation_criteria": criteria})


TASKS = [
    task("renew", [("assistant", "renew_loan"), ("user", "sign_form"), ("assistant", "renew_loan")]),
    task("ask", []),
    task("polite", [("assistant", "renew_loan")], nl_assertions=["It is polite."], reward_basis=["DB", "NL_ASSERTION"]),
]


def tool(name):
    function = {"name": name, "description": "", "parameters": {"type": "object", "properties": {"book": {}}}}
    return Model(name=name, openai_schema={"function": function})


def trips(name):
    """Whether a test has left this file, which then is gone."""
    flag = Path(os.environ["TAU2_DATA_DIR"], name)
    try:
        flag.unlink()
    except FileNotFoundError:
        return False
    return True


class Library:
    tools = user_tools = types.SimpleNamespace(tool_type=lambda name: Model(value="write"))

    def __init__(self):
        print("τ²-bench prints as it works")
        self.done = []

    def get_domain_name(self):
        return "library"

    def get_policy(self):
        return "Renew on request."

    def get_tools(self):
        return [tool("renew_loan")]

    def get_user_tools(self):
        return [tool("sign_form")]

    def get_db_hash(self):
        return str(self.done)

    def get_user_db_hash(self):
        return None

    def set_state(self, initialization_data, initialization_actions, message_history):
        self.done += [call.name for message in message_history for call in message.tool_calls or []]

    def get_response(self, call):
        if call.name == "sign_form" and trips("die"):
            os._exit(9)
        self.done.append(call.name)
        return Model(content=f"Change {len(self.done)} is made.", error=False)


def evaluate_simulation(simulation, task, evaluation_type, solo_mode, domain):
    if task.id == "renew" and trips("crash"):
        raise KeyError("shelf")
    library = Library()
    library.set_state(None, None, simulation.messages)
    met = library.done == [action.name for action in task.evaluation_criteria.actions or []]
    basis = [part.value for part in task.evaluation_criteria.reward_basis]
    check = {"db_match": met, "db_reward": float(met)}
    parts = dict.fromkeys(basis, 1.0) | {"DB": float(met)}
    return Model.model_validate(
        {"reward": float(met), "db_check": check, "reward_basis": basis, "reward_breakdown": parts}
    )


def agent(tools, domain_policy, llm):
    return Model(system_prompt=f"The stand-in's agent. {domain_policy}")


def customer(tools, instructions, llm):
    return Model(system_prompt=f"The stand-in's customer, with {len(tools)} tool.")


registry = types.SimpleNamespace(
    get_domains=lambda: ["library"],
    get_env_constructor=lambda name: Library,
    get_tasks_loader=lambda name: lambda: TASKS,
    get_user_constructor=lambda name: customer,
)

for name, members in {
    "registry": {"registry": registry},
    "agent.llm_agent": {"LLMAgent": agent},
    "data_model.tasks": {"Task": Model},
    "data_model.message": dict.fromkeys(["AssistantMessage", "UserMessage", "ToolMessage", "ToolCall"], Model),
    "data_model.simulation": {"SimulationRun": Model, "TerminationReason": str},
    "evaluator.evaluator": {"evaluate_simulation": evaluate_simulation, "EvaluationType": enum.Enum("Type", "ALL")},
}.items():
    module = sys.modules["tau2." + name] = types.ModuleType("tau2." + name)
    vars(module).update(members, __file__=__file__)
