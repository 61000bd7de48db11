"""Rollouts against `parley serve`, through a wrapper with Gymnasium's reset and step.

    ./parley serve --split train
    python3 rollout.py http://127.0.0.1:7879 --model-url http://localhost:8000/v1 --model my-model

Each task is forked into a group, and each rollout's reward is set against its group's mean, which
is the advantage that a GRPO-style trainer needs. It uses the standard library only.
"""

import argparse
import json
import os
import urllib.error
import urllib.request


def request(method, url, body=None, token=None):
    headers = {"Content-Type": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    data = None if body is None else json.dumps(body).encode()
    try:
        with urllib.request.urlopen(urllib.request.Request(url, data, headers, method=method)) as response:
            return json.loads(response.read() or "null")
    except urllib.error.HTTPError as error:
        raise RuntimeError(f"HTTP {error.code}: {error.read().decode()}") from None


class ParleyEnv:
    """An observation holds `messages` and `tools` for a chat model. An action is its message."""

    def __init__(self, url, token=None):
        self.url, self.token = url.rstrip("/"), token
        self.episode, self.observation = None, None

    def reset(self, *, seed=None, options=None):
        """`options` may name a `task_id` or a `split`. Without either, a training task is drawn."""
        self.close()
        wanted = {**(options or {}), **({} if seed is None else {"seed": seed})}
        return self._start(self._call("POST", "", wanted))

    def step(self, action):
        result = self._call("POST", f"/{self.episode}/step", action)
        messages = self.observation["messages"] + [action] + result.pop("messages")
        self.observation = {**self.observation, "messages": messages}
        # An unscored episode has a reward of None. Leave it out: it is no failure of the agent.
        cut_short = result["done"] and (result["ending"] in ("max_steps", "timeout") or result["reward"] is None)
        return self.observation, result.get("reward") or 0.0, result["done"] and not cut_short, cut_short, result

    def fork(self):
        """Another environment at the same point. Neither affects the other."""
        twin = ParleyEnv(self.url, self.token)
        twin._start(self._call("POST", f"/{self.episode}/fork"))
        return twin

    def close(self):
        if self.episode:
            self._call("DELETE", f"/{self.episode}")
            self.episode = None

    def _start(self, episode):
        self.episode = episode["id"]
        system = {"role": "system", "content": episode["system_prompt"]}
        self.observation = {"messages": [system] + episode["messages"], "tools": episode["tools"]}
        return self.observation, {"task_id": episode["task_id"], "done": episode["done"]}

    def _call(self, method, path, body=None):
        return request(method, f"{self.url}/v1/episodes{path}", body, self.token)


def roll_out(env, policy):
    """Plays to the end, and returns the reward or, if there is none, None."""
    over = False
    while not over:
        _, _, terminated, truncated, info = env.step(policy(env.observation))
        over = terminated or truncated
    return info["reward"]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("url", help="the address that serve printed")
    parser.add_argument("--model-url", required=True, help="an OpenAI-compatible server, up to /v1")
    parser.add_argument("--model", required=True)
    parser.add_argument("--tasks", type=int, default=4)
    parser.add_argument("--group", type=int, default=4)
    args = parser.parse_args()

    def policy(observation):
        body = {"model": args.model, **observation}
        reply = request("POST", f"{args.model_url}/chat/completions", body, os.environ.get("MODEL_API_KEY"))
        return reply["choices"][0]["message"]

    env = ParleyEnv(args.url, os.environ.get("PARLEY_TOKEN"))
    for _ in range(args.tasks):
        _, info = env.reset()
        if info["done"]:
            continue
        group = [env.fork() for _ in range(args.group - 1)] + [env]
        rewards = [reward for one in group if (reward := roll_out(one, policy)) is not None]
        advantages = [reward - sum(rewards) / len(rewards) for reward in rewards]
        print(json.dumps({"task_id": info["task_id"], "rewards": rewards, "advantages": advantages}))


if __name__ == "__main__":
    main()
