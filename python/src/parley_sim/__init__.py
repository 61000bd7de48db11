"""Parley's engine, and a client for its environment. Every rule and score comes from the engine."""

from .client import AsyncClient, AsyncEpisode, Client, Episode
from .engine import Engine
from .env import ParleyEnv
from .wire import Draw, Message, ParleyError, Prompt, Result, Task, Tool

__all__ = [
    "AsyncClient",
    "AsyncEpisode",
    "Client",
    "Draw",
    "Engine",
    "Episode",
    "Message",
    "ParleyEnv",
    "ParleyError",
    "Prompt",
    "Result",
    "Task",
    "Tool",
]
