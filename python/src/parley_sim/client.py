"""Episodes over HTTP, for threads and for asyncio."""

import os
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import suppress
from typing import Self, Unpack

import aiohttp
import urllib3

from .wire import Draw, Json, Message, ParleyError, Prompt, Result, Task, Tool, decoded, encoded, result_in, with_query

# The engine ends and scores a conversation in which the agent has nothing to say.
SILENCE: Message = {"role": "assistant", "content": ""}

KEPT_CONNECTIONS = 256
CONNECT_SECONDS = 30


class _EpisodeState:
    def __init__(self, answer: Json) -> None:
        self.id: str = answer["id"]
        self.task = Task(task_id=answer["task_id"], data_seed=answer.get("data_seed"))
        self.task_key: str = answer["task_key"]
        self.family: str | None = answer.get("family")
        self.tools: list[Tool] = answer["tools"]
        self.mcp_url: str = answer["mcp_url"]
        self.messages: list[Message] = [{"role": "system", "content": answer["system_prompt"]}, *answer["messages"]]
        """The system prompt and the conversation, ready for a chat model. It is only ever appended to."""
        self.result: Result | None = result_in(answer)
        self._path = f"/v1/episodes/{self.id}"

    @property
    def done(self) -> bool:
        return self.result is not None

    def _stepped(self, message: Message, answer: Json) -> list[Message]:
        followed: list[Message] = answer["messages"]
        self.messages += [message, *followed]
        self.result = result_in(answer)
        return followed

    def _ended(self, answer: Json) -> Result | None:
        self.result = result_in(answer)
        return self.result


class Episode(_EpisodeState):
    """One conversation. Leaving its `with` block drops it if it is unfinished."""

    def __init__(self, client: "Client", answer: Json) -> None:
        super().__init__(answer)
        self._client = client

    def step(self, message: Message) -> list[Message]:
        """Takes the agent's turn, and returns the tools' results or the customer's reply."""
        return self._stepped(message, self._client.request("POST", self._path + "/step", message))

    def play(self, policy: Callable[[list[Message], list[Tool]], Message]) -> Result:
        """Asks the policy for each turn, until the end."""
        with self:
            while self.result is None:
                self.step(policy(list(self.messages), self.tools))
            return self.result

    def finish(self) -> Result:
        """The result, after ending the conversation where it stands if it is still going."""
        return (
            self.result
            or self._ended(self._client.request("GET", self._path))  # It may have been played through MCP.
            or self.play(lambda messages, tools: dict(SILENCE))
        )

    def fork(self) -> "Episode":
        """Another episode from this point. Neither affects the other."""
        twin = Episode(self._client, self._client.request("POST", self._path + "/fork"))
        twin.messages = list(self.messages)
        return twin

    def close(self) -> None:
        if not self.done:
            with suppress(ParleyError):  # It has expired, or gone with its server.
                self._client.request("DELETE", self._path)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


class AsyncEpisode(_EpisodeState):
    """An `Episode` for asyncio."""

    def __init__(self, client: "AsyncClient", answer: Json) -> None:
        super().__init__(answer)
        self._client = client

    async def step(self, message: Message) -> list[Message]:
        return self._stepped(message, await self._client.request("POST", self._path + "/step", message))

    async def play(self, policy: Callable[[list[Message], list[Tool]], Awaitable[Message]]) -> Result:
        async with self:
            while self.result is None:
                await self.step(await policy(list(self.messages), self.tools))
            return self.result

    async def finish(self) -> Result:
        async def silence(messages: list[Message], tools: list[Tool]) -> Message:
            return dict(SILENCE)

        return self.result or self._ended(await self._client.request("GET", self._path)) or await self.play(silence)

    async def fork(self) -> "AsyncEpisode":
        twin = AsyncEpisode(self._client, await self._client.request("POST", self._path + "/fork"))
        twin.messages = list(self.messages)
        return twin

    async def close(self) -> None:
        if not self.done:
            with suppress(ParleyError):
                await self._client.request("DELETE", self._path)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.close()


class _Address:
    def __init__(self, url: str, token: str | None) -> None:
        self.url = url.rstrip("/")
        token = token or os.environ.get("PARLEY_TOKEN")
        self._headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})

    def _unreachable(self, cause: Exception) -> ParleyError:
        return ParleyError("unreachable", f"Parley does not answer at {self.url}: {cause}")


def _tasks_in(listing: Json, data_seeds: Iterable[int] | None) -> Iterator[Task]:
    for data_seed in [listing.get("data_seed")] if data_seeds is None else data_seeds:
        for task in listing["tasks"]:
            yield Task(task_id=task["id"], data_seed=data_seed)


def _prompt_path(task_id: str, data_seed: int | None, speech_tool: bool) -> str:
    return with_query("/v1/prompt", task_id=task_id, data_seed=data_seed, speech_tool=str(speech_tool).lower())


class Client(_Address):
    """Talks to `parley serve`, from any number of threads. The token defaults to PARLEY_TOKEN."""

    def __init__(self, url: str, token: str | None = None) -> None:
        super().__init__(url, token)
        self._prefix = urllib3.util.parse_url(self.url).path or ""
        # A step must not be sent twice, so nothing is retried.
        self._pool = urllib3.connection_from_url(
            self.url,
            maxsize=KEPT_CONNECTIONS,
            headers=self._headers,
            retries=False,
            timeout=urllib3.Timeout(connect=CONNECT_SECONDS, read=None),
        )

    def episode(self, **draw: Unpack[Draw]) -> Episode:
        return Episode(self, self.request("POST", "/v1/episodes", draw))

    def group(self, size: int, **draw: Unpack[Draw]) -> list[Episode]:
        """Several episodes of one task, with the same opening."""
        return [Episode(self, one) for one in self.request("POST", "/v1/groups", {**draw, "size": size})["episodes"]]

    def tasks(
        self, split: str | None = None, *, family: str | None = None, data_seeds: Iterable[int] | None = None
    ) -> Iterator[Task]:
        """The tasks of each of the seeds in turn, which may be endless. The default is the server's own data."""
        return _tasks_in(self.request("GET", with_query("/v1/tasks", split=split, family=family)), data_seeds)

    def prompt(self, task_id: str, data_seed: int | None = None, *, speech_tool: bool = False) -> Prompt:
        """A task's system prompt and tools, without opening an episode."""
        answer = self.request("GET", _prompt_path(task_id, data_seed, speech_tool))
        return Prompt(answer["system_prompt"], answer["tools"])

    def step_all(self, turns: Iterable[tuple[Episode, Message]]) -> None:
        """Steps many episodes in one request. If one is refused, the others are still played before it is raised."""
        pairs = list(turns)
        answers = self._steps([{"id": episode.id, "message": message} for episode, message in pairs])
        for (episode, message), answer in zip(pairs, answers, strict=True):
            if "error" not in answer:
                episode._stepped(message, answer)
        for answer in answers:
            if "error" in answer:
                raise ParleyError(**answer["error"])

    def _steps(self, steps: list[Json]) -> list[Json]:
        try:
            return list(self.request("POST", "/v1/steps", {"steps": steps})["steps"])
        except ParleyError as error:
            if error.code != "body_too_large":
                raise
            if len(steps) == 1:
                return [{"error": {"code": error.code, "message": error.message}}]
        half = len(steps) // 2
        return self._steps(steps[:half]) + self._steps(steps[half:])

    def request(self, method: str, path: str, body: object = None) -> Json:
        try:
            response = self._pool.urlopen(method, self._prefix + path, encoded(body))
        except urllib3.exceptions.HTTPError as error:
            raise self._unreachable(error) from error
        return decoded(response.status, response.data)

    def close(self) -> None:
        self._pool.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


class AsyncClient(_Address):
    """A `Client` for asyncio. Make it on the event loop that will use it."""

    def __init__(self, url: str, token: str | None = None) -> None:
        super().__init__(url, token)
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=KEPT_CONNECTIONS),
            headers=self._headers,
            timeout=aiohttp.ClientTimeout(sock_connect=CONNECT_SECONDS),
        )

    async def episode(self, **draw: Unpack[Draw]) -> AsyncEpisode:
        return AsyncEpisode(self, await self.request("POST", "/v1/episodes", draw))

    async def group(self, size: int, **draw: Unpack[Draw]) -> list[AsyncEpisode]:
        answer = await self.request("POST", "/v1/groups", {**draw, "size": size})
        return [AsyncEpisode(self, one) for one in answer["episodes"]]

    async def tasks(
        self, split: str | None = None, *, family: str | None = None, data_seeds: Iterable[int] | None = None
    ) -> Iterator[Task]:
        return _tasks_in(await self.request("GET", with_query("/v1/tasks", split=split, family=family)), data_seeds)

    async def prompt(self, task_id: str, data_seed: int | None = None, *, speech_tool: bool = False) -> Prompt:
        answer = await self.request("GET", _prompt_path(task_id, data_seed, speech_tool))
        return Prompt(answer["system_prompt"], answer["tools"])

    async def request(self, method: str, path: str, body: object = None) -> Json:
        try:
            async with self._session.request(method, self.url + path, data=encoded(body)) as response:
                return decoded(response.status, await response.read())
        except aiohttp.ClientError as error:
            raise self._unreachable(error) from error

    async def close(self) -> None:
        await self._session.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.close()
