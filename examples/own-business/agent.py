"""Fernhill Coffee's support agent, behind an OpenAI-compatible endpoint. Its tools are at one MCP address.

    python3 agent.py --port 8080 --tools http://127.0.0.1:7880/mcp [--bug]

A few rules stand where your agent would call a model, so that the example runs with no key.
"""

import argparse
import re
from datetime import UTC, date, datetime
from json import loads
from typing import Any

import uvicorn
from mcp import Client
from mcp.types import RequestParamsMeta, TextContent
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

TODAY = date(2026, 3, 12)
REFUND_DAYS = 30


class Refused(Exception):
    """The back end turned a call down."""


class Tools:
    def __init__(self, client: Client, conversation: str) -> None:
        self.client, self.conversation = client, conversation

    async def call(self, name: str, **arguments: str) -> Any:
        # Naming the conversation is optional. Without it, Parley sends one message at a time.
        meta: RequestParamsMeta = {"parley/conversation": self.conversation}  # type: ignore[typeddict-unknown-key]
        result = await self.client.call_tool(name, arguments, meta=meta)
        text = "".join(part.text for part in result.content if isinstance(part, TextContent))
        if result.is_error:
            raise Refused(text)
        return loads(text) if text.startswith("{") else text


def find(pattern: str, text: str) -> str:
    found = re.search(pattern, text)
    return found.group() if found else ""


def spoken(day: str) -> str:
    when = date.fromisoformat(day)
    return f"{when.day} {when:%B %Y}"


async def refund(tools: Tools, order: dict[str, Any], agreed: bool, bug: bool) -> str:
    if order["status"] != "delivered":
        return f"I am sorry, I cannot refund this order, because it is {order['status']}."
    delivered = date.fromisoformat(order["delivered"])
    # The seeded bug subtracts the days of the month, and so forgets the months in between.
    age = TODAY.day - delivered.day if bug else (TODAY - delivered).days
    if age > REFUND_DAYS:
        return f"I am sorry, I cannot refund this order. Refunds are given only within {REFUND_DAYS} days of delivery."
    if not agreed:
        return f"I can refund ${order['total']:.2f} for order {order['order_id']}. Shall I go ahead?"
    done = await tools.call("refund_order", order_id=order["order_id"], reason="It arrived damaged.")
    return f"I have refunded ${done['amount']:.2f}. Your reference is {done['reference']}."


async def cancel(tools: Tools, order: dict[str, Any], agreed: bool) -> str:
    if order["status"] != "packing":
        return f"I am sorry, the cancellation is not possible, because the order is already {order['status']}."
    if not agreed:
        return f"I can cancel order {order['order_id']}, and you will not be charged. Shall I go ahead?"
    await tools.call("cancel_order", order_id=order["order_id"])
    return f"I have cancelled order {order['order_id']}."


async def pause(tools: Tools, customer_id: str, until: str, agreed: bool) -> str:
    if not agreed:
        return f"I can pause your subscription until {until}. Shall I go ahead?"
    day = datetime.strptime(until, "%d %B %Y").replace(tzinfo=UTC).date()
    await tools.call("pause_subscription", customer_id=customer_id, until=day.isoformat())
    return f"I have paused your subscription until {until}."


async def answer(tools: Tools, messages: list[dict[str, str]], bug: bool) -> str:
    said = " ".join(message["content"] for message in messages if message["role"] == "user")
    replies = [message["content"] for message in messages if message["role"] == "assistant"]
    last = messages[-1]["content"].lower()
    proposed = bool(replies) and replies[-1].endswith("Shall I go ahead?")
    agreed = proposed and bool(find(r"\b(yes|go ahead|please do)\b", last))
    if not (email := find(r"[\w.]+@[\w.]+\w", said)):
        return "Could you give me your email address?"
    if replies and not replies[-1].endswith("?") and "?" not in last:
        return "Thank you for writing to Fernhill."
    customer = await tools.call("find_customer", email=email)
    if find(r"did not make|\bill\b", said):
        await tools.call("transfer_to_human", summary=said)
        return "I have passed you to a colleague, who will look into this."
    if "pause" in said and (until := find(r"\d{1,2} [A-Z][a-z]+ \d{4}", said)):
        return await pause(tools, customer["customer_id"], until, agreed)
    if (order_id := find(r"ORD-\d+", said)) not in customer["orders"]:
        return "Which of your orders is this about?"
    order = await tools.call("get_order", order_id=order_id)
    if "refund" in said:
        return await refund(tools, order, agreed, bug)
    if "cancel" in said:
        return await cancel(tools, order, agreed)
    return f"Order {order_id} is due on {spoken(order['due'])}." if "due" in order else f"It is {order['status']}."


def main() -> None:
    parser = argparse.ArgumentParser(description="Fernhill Coffee's support agent")
    parser.add_argument("--port", type=int, default=8080)
    parser.add_argument("--tools", default="http://127.0.0.1:7880/mcp", help="the address of its MCP server")
    parser.add_argument("--bug", action="store_true", help="miscount the days since a delivery")
    args = parser.parse_args()

    async def complete(request: Request) -> JSONResponse:
        body = await request.json()
        async with Client(args.tools) as client:
            try:
                words = await answer(Tools(client, body.get("user", "")), body["messages"], args.bug)
            except Refused:
                words = "I am sorry, that did not go through, and nothing has been changed."
        choice = {"index": 0, "message": {"role": "assistant", "content": words}, "finish_reason": "stop"}
        return JSONResponse({"object": "chat.completion", "model": "fernhill", "choices": [choice]})

    app = Starlette(routes=[Route("/v1/chat/completions", complete, methods=["POST"])])
    uvicorn.run(app, host="127.0.0.1", port=args.port, log_level="warning")


if __name__ == "__main__":
    main()
