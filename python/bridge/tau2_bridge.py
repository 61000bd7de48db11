"""Serves one domain of the τ²-bench in this interpreter to Parley, as MCP on standard input.

It is packed into engine.jar, and needs only the standard library and that τ²-bench. It holds no
rules: the tasks, prompts, tools and reward are τ²-bench's. Forks change its signatures, so an
optional argument is passed only where it is taken.

A call that names its caller is one of the domain's tools. Any other is one of the hooks below.
"""

from __future__ import annotations

import gc
import hashlib
import importlib
import importlib.metadata
import inspect
import json
import os
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from types import SimpleNamespace
from typing import Any

Json = dict[str, Any]

INTERNAL_ERROR = -32603
JUDGED = "NL_ASSERTION"

# In new objects. One environment holds far more than Python's default, and collecting took a fifth of the time.
COLLECT_EVERY = 100_000


class Refusal(Exception):
    """A mistake of the user's, with a message that says how to mend it."""


def tau2(module: str) -> Any:
    try:
        return importlib.import_module("tau2." + module)
    except ModuleNotFoundError as error:
        raise Refusal(
            f"this Python has no module {error.name}. Install τ²-bench in it from its checkout, with "
            "pip install -e '.[knowledge]'. PyPI's tau2 is another package"
        ) from error


def taken(function: Callable[..., Any], **optional: Any) -> Json:
    parameters = inspect.signature(function).parameters
    return {name: value for name, value in optional.items() if name in parameters}


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def files_digest(folder: Path, pattern: str) -> str:
    files = sorted(path for path in folder.rglob(pattern) if path.is_file())
    sums = [(path.relative_to(folder).as_posix(), hashlib.sha256(path.read_bytes()).hexdigest()) for path in files]
    return digest(json.dumps(sums))


class Bridge:
    def __init__(self, settings: Json) -> None:
        self.domain: str = settings["domain"]
        self.config = SimpleNamespace(
            domain=self.domain,
            retrieval_config=settings.get("retrieval_config"),
            retrieval_config_kwargs=settings.get("retrieval_config_kwargs"),
        )
        self.registry = tau2("registry").registry
        self.messages = tau2("data_model.message")
        self.environments: dict[str, Any] = {}
        if self.domain not in self.registry.get_domains():
            known = ", ".join(sorted(self.registry.get_domains()))
            raise Refusal(f"it has no domain {self.domain}. Choose from {known}")
        self.constructor = self.registry.get_env_constructor(self.domain)
        retrieves = bool(taken(self.constructor, retrieval_variant=None))
        if retrieves and self.config.retrieval_config is None:
            raise Refusal(f"{self.domain} needs --retrieval-config, such as bm25_grep")
        if not retrieves and self.config.retrieval_config is not None:
            raise Refusal(f"{self.domain} has no retrieval, so leave out --retrieval-config")

    def arguments_for(self, task: Any) -> Json:
        """What τ²-bench's own runner gives the environment's constructor."""
        if self.config.retrieval_config is None:
            return {}
        return dict(tau2("runner.build")._build_env_kwargs(self.config, task))

    def task(self, given: Json) -> Any:
        return tau2("data_model.tasks").Task.model_validate(given)

    def transcript(self, given: list[Json]) -> list[Any]:
        kinds = {
            "assistant": self.messages.AssistantMessage,
            "user": self.messages.UserMessage,
            "tool": self.messages.ToolMessage,
        }
        return [kinds[message["role"]].model_validate(message) for message in given]

    def opened(self, task: Any, calls: list[Json]) -> Any:
        environment = self.constructor(**self.arguments_for(task))
        initial = task.initial_state
        history = list(initial and initial.message_history or [])
        environment.set_state(
            initialization_data=initial and initial.initialization_data,
            initialization_actions=initial and initial.initialization_actions,
            message_history=history + self.transcript(calls),
            **taken(environment.set_state, strict=False),
        )
        return environment

    def call(self, name: str, arguments: Json, meta: Json) -> tuple[str, bool]:
        call = self.messages.ToolCall(
            id=meta["parley/call"], name=name, arguments=arguments, requestor=meta["parley/caller"]
        )
        answer = self.environments[meta["parley/conversation"]].get_response(call)
        return answer.content or "", bool(answer.error)

    # The hooks

    def parley_tasks(self) -> Json:
        """The tasks, each with what its players are told. Tasks refer to shared parts by place."""
        loader = self.registry.get_tasks_loader(self.domain)
        tasks = loader(**taken(loader, task_split_name=None))
        if not tasks:
            raise Refusal(f"it finds no tasks of {self.domain} in {os.environ['TAU2_DATA_DIR']}")
        splits = getattr(self.registry, "get_task_splits_loader", lambda name: None)(self.domain)
        # Opening is slow, and few settings make the policy depend on the task. parley_reset
        # refuses a task whose policy turns out to differ from the one that is given here.
        samples = [self.constructor(**self.arguments_for(tasks[at])) for at in (0, len(tasks) // 2, -1)]
        varies = len({environment.get_policy() for environment in samples}) > 1
        parts = Parts(self)
        described = [
            parts.of(task, self.constructor(**self.arguments_for(task)) if varies else samples[0]) for task in tasks
        ]
        package = Path(tau2("registry").__file__).parent
        data = Path(os.environ["TAU2_DATA_DIR"], "tau2", "domains", samples[0].get_domain_name().split("-")[0])
        return {
            "format_version": 1,
            "version": importlib.metadata.version("tau2"),
            "sha256": digest(files_digest(package, "*.py") + files_digest(data, "[!.]*")),
            "splits": splits() if splits else {"base": [task.id for task in tasks]},
            "tasks": described,
            "texts": list(parts.texts),
            "toolboxes": [json.loads(toolbox) for toolbox in parts.toolboxes],
        }

    def parley_reset(
        self, conversation: str, task: Json, calls: list[Json], policy_sha256: str, keep: list[str]
    ) -> None:
        """Opens a conversation's environment as its calls have left it, and drops those not to keep."""
        self.environments = {other: self.environments[other] for other in keep}
        environment = self.opened(self.task(task), calls)
        if digest(environment.get_policy()) != policy_sha256:
            raise Refusal(f"the policy of task {task['id']} is not the one that the agent was given")
        self.environments[conversation] = environment

    def parley_score(self, task: Json, messages: list[Json], ending: str) -> Json:
        """The reward on every count but a judge's, which Parley asks for itself."""
        return dict(self.reward(self.task(task), self.transcript(messages), ending).model_dump(mode="json"))

    def parley_idle_passes(self, task: Json) -> bool:
        return self.idle_passes(self.task(task))

    def reward(self, task: Any, messages: list[Any], ending: str) -> Any:
        task = task.model_copy(deep=True)
        criteria = task.evaluation_criteria
        if criteria is not None and criteria.nl_assertions:
            criteria.nl_assertions = []
        simulations = tau2("data_model.simulation")
        simulation = simulations.SimulationRun(
            id="parley",
            task_id=task.id,
            start_time="",
            end_time="",
            duration=0,
            termination_reason=simulations.TerminationReason(ending),
            messages=messages,
        )
        evaluator = tau2("evaluator.evaluator")
        return evaluator.evaluate_simulation(
            simulation=simulation,
            task=task,
            evaluation_type=evaluator.EvaluationType.ALL,
            solo_mode=False,
            domain=self.domain,
            **taken(evaluator.evaluate_simulation, env_kwargs=self.arguments_for(task)),
        )

    def idle_passes(self, task: Any) -> bool:
        """Whether an agent that does nothing is sure to pass."""
        criteria = task.evaluation_criteria
        basis = [part.value for part in criteria.reward_basis] if criteria else []
        if JUDGED in basis and criteria.nl_assertions:
            return False
        if "ACTION" in basis and criteria.actions:
            return False
        if "DB" in basis and self.solution_changes_data(task):
            return False
        if criteria is not None and not criteria.env_assertions:
            # The data is settled, and with no actions the evaluator opens no environment.
            task = task.model_copy(deep=True)
            task.evaluation_criteria.actions = task.evaluation_criteria.env_assertions = None
        history = list(task.initial_state and task.initial_state.message_history or [])
        return bool(self.reward(task, history, "user_stop").reward == 1)

    def solution_changes_data(self, task: Any) -> bool:
        if not task.evaluation_criteria.actions:
            return False
        environment = self.opened(task, [])
        before = environment.get_db_hash(), environment.get_user_db_hash()
        for action in task.evaluation_criteria.actions:
            call = self.messages.ToolCall(
                id="", name=action.name, arguments=action.arguments, requestor=action.requestor
            )
            environment.get_response(call)
        return before != (environment.get_db_hash(), environment.get_user_db_hash())


class Parts:
    """The prompts and tools of the tasks, each kept once."""

    def __init__(self, bridge: Bridge) -> None:
        self.registry = bridge.registry
        self.texts: dict[str, int] = {}
        self.toolboxes: dict[str, int] = {}
        self.environment: Any = None
        self.shared: Json = {}
        self.customers: dict[str, tuple[list[Any] | None, int]] = {}

    def text(self, text: str) -> int:
        return self.texts.setdefault(text, len(self.texts))

    def toolbox(self, toolkit: Any, tools: list[Any]) -> int:
        hidden: Json = getattr(toolkit, "get_discoverable_tools", dict)()
        mutates = getattr(toolkit, "tool_mutates_state", lambda name: True)
        listed = {
            "tools": [
                {
                    "spec": tool.openai_schema["function"],
                    "type": toolkit.tool_type(tool.name).value,
                    "mutates": mutates(tool.name),
                }
                for tool in tools
            ],
            "discoverable": {name: toolkit.tool_type(name).value for name in hidden},
        }
        return self.toolboxes.setdefault(json.dumps(listed), len(self.toolboxes))

    def of(self, task: Any, environment: Any) -> Json:
        if environment is not self.environment:
            tools, policy = environment.get_tools(), environment.get_policy()
            agent = tau2("agent.llm_agent").LLMAgent(tools=tools, domain_policy=policy, llm="")
            self.environment, self.customers = environment, {}
            self.shared = {
                "policy": self.text(policy),
                "agent_prompt": self.text(agent.system_prompt),
                "agent_tools": self.toolbox(environment.tools, tools),
            }
        tools, toolbox = self.customer_tools(getattr(task, "user_tools", None))
        customer = self.registry.get_user_constructor("user_simulator")(
            tools=tools, instructions=str(task.user_scenario), llm=""
        )
        return {
            "task": task.model_dump(mode="json"),
            **self.shared,
            "customer_prompt": self.text(customer.system_prompt),
            "customer_tools": toolbox,
        }

    def customer_tools(self, names: list[str] | None) -> tuple[list[Any] | None, int]:
        key = json.dumps(names)
        if key not in self.customers:
            listing = self.environment.get_user_tools
            try:
                tools = listing(**taken(listing, include=names))
            except ValueError:  # The domain gives the customer no tools.
                tools = []
            self.customers[key] = (tools or None, self.toolbox(self.environment.user_tools if tools else None, tools))
        return self.customers[key]


def answer(bridge: Bridge, request: Json) -> Json:
    params = request["params"]
    if request["method"] == "initialize":
        about = {"name": "parley-tau2-bridge", "version": "1"}
        return {"protocolVersion": params["protocolVersion"], "capabilities": {"tools": {}}, "serverInfo": about}
    if "parley/caller" in params["_meta"]:
        text, error = bridge.call(params["name"], params["arguments"], params["_meta"])
    else:
        text, error = json.dumps(getattr(bridge, params["name"])(**params["arguments"])), False
    return {"content": [{"type": "text", "text": text}], "isError": error}


def explained(error: Exception) -> str:
    if isinstance(error, Refusal):
        return str(error)
    place = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__} in {Path(place.filename).name}, line {place.lineno}: {error}"


def main() -> None:
    # τ²-bench prints and logs, and only answers may reach the real standard output.
    out = os.fdopen(os.dup(1), "w", encoding="ascii")
    os.dup2(2, 1)
    # A folder named tau2 in the working folder, such as its data, must not hide the package.
    sys.path[:] = [entry for entry in sys.path if entry]
    bridge = None
    for line in sys.stdin.buffer:
        request = json.loads(line)
        if "id" not in request:
            continue
        response: Json = {"jsonrpc": "2.0", "id": request["id"]}
        try:
            if bridge is None:
                bridge = Bridge(json.loads(os.environ["PARLEY_BRIDGE_SETTINGS"]))
                gc.freeze()  # The imported modules would otherwise be searched at every collection.
                gc.set_threshold(COLLECT_EVERY)
            response["result"] = answer(bridge, request)
        except Exception as error:  # noqa: BLE001 - one conversation fails, and the others go on
            response["error"] = {"code": INTERNAL_ERROR, "message": explained(error)}
        print(json.dumps(response), file=out, flush=True)
    os._exit(0)  # Nothing needs saving, and unloading τ²-bench takes seconds.


if __name__ == "__main__":
    main()
