"""Fernhill Coffee's back end, as an MCP server. Its data is synthetic and kept in memory.

python3 backend.py         on standard input, as parley.yaml starts it
python3 backend.py 9000    as a shared server at http://127.0.0.1:9000/mcp
"""

import copy
import sys
from typing import Any

from mcp.server.mcpserver import Context, MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations

Row = dict[str, Any]
Tables = dict[str, dict[str, Row]]

SHOP: Tables = {
    "customers": {
        "C-1001": {"name": "Mara Quill", "email": "mara@example.com", "address": "4 Alder Row, Portland"},
        "C-1002": {"name": "Ivo Brandt", "email": "ivo@example.com", "address": "19 Kiln Lane, Salem"},
    },
    "subscriptions": {
        "C-1001": {"status": "active", "next_order": "2026-04-02"},
        "C-1002": {"status": "active", "next_order": "2026-04-10"},
    },
    "orders": {
        "ORD-70211": {"customer_id": "C-1001", "total": 38.5, "status": "delivered", "delivered": "2026-03-05"},
        "ORD-68840": {"customer_id": "C-1001", "total": 36.0, "status": "delivered", "delivered": "2026-01-06"},
        "ORD-70388": {"customer_id": "C-1002", "total": 24.0, "status": "packing"},
        "ORD-70302": {"customer_id": "C-1002", "total": 52.0, "status": "shipped", "due": "2026-03-16"},
    },
    "refunds": {},
}

server = MCPServer("fernhill", log_level="WARNING")
READ_ONLY = ToolAnnotations(read_only_hint=True)

# Each conversation has its own copy, so that a shared server can hold many at once.
copies: dict[str, Tables] = {}


def tables(context: Context) -> Tables:
    meta = context.request_context.meta or {}
    conversation = str(meta.get("parley/conversation", ""))
    return copies.setdefault(conversation, copy.deepcopy(SHOP))


def row(context: Context, table: str, key: str) -> Row:
    found = tables(context)[table].get(key)
    if found is None:
        raise ToolError(f"There is no {key} among the {table}.")
    return found


@server.tool(annotations=READ_ONLY)
def find_customer(email: str, context: Context) -> Row:
    """Finds a customer by email address, with their subscription and the ids of their orders."""
    shop = tables(context)
    for key, customer in shop["customers"].items():
        if customer["email"] == email.strip().lower():
            orders = [order_id for order_id, order in shop["orders"].items() if order["customer_id"] == key]
            return {"customer_id": key, **customer, "subscription": shop["subscriptions"][key], "orders": orders}
    raise ToolError("No customer has that email address.")


@server.tool(annotations=READ_ONLY)
def get_order(order_id: str, context: Context) -> Row:
    """Gives an order's total in dollars, its status and its dates."""
    return {"order_id": order_id, **row(context, "orders", order_id)}


@server.tool()
def cancel_order(order_id: str, context: Context) -> Row:
    """Cancels an order that has not been shipped."""
    order = row(context, "orders", order_id)
    if order["status"] != "packing":
        raise ToolError(f"{order_id} is {order['status']}, so it cannot be cancelled.")
    order["status"] = "cancelled"
    return {"order_id": order_id, **order}


@server.tool()
def refund_order(order_id: str, reason: str, context: Context) -> Row:
    """Refunds a delivered order in full, and gives the refund's reference."""
    order = row(context, "orders", order_id)
    if order["status"] != "delivered":
        raise ToolError(f"{order_id} is {order['status']}, so it cannot be refunded.")
    refunds = tables(context)["refunds"]
    reference = f"RF-{50417 + len(refunds)}"
    order["status"] = "refunded"
    refunds[reference] = {"order_id": order_id, "amount": order["total"], "reason": reason}
    return {"reference": reference, **refunds[reference]}


@server.tool()
def pause_subscription(customer_id: str, until: str, context: Context) -> Row:
    """Pauses a customer's subscription until a date, written as YYYY-MM-DD."""
    subscription = row(context, "subscriptions", customer_id)
    subscription.update(status="paused", next_order=until)
    return subscription


@server.tool()
def change_address(customer_id: str, address: str, context: Context) -> Row:
    """Changes the address to which a customer's future orders go."""
    customer = row(context, "customers", customer_id)
    customer["address"] = address
    return customer


@server.tool()
def transfer_to_human(summary: str) -> str:
    """Passes the customer to a colleague, with a summary of the case."""
    return "A colleague has the case."


# The two hooks are optional, and the agent never sees them.


@server.tool()
def parley_reset(conversation: str, data: Tables) -> str:
    """Gives a conversation fresh data, with the fields in `data` laid over it."""
    shop = copies[conversation] = copy.deepcopy(SHOP)
    for table, rows in data.items():
        for key, fields in rows.items():
            shop[table].setdefault(key, {}).update(fields)
    return "ok"


@server.tool(annotations=READ_ONLY)
def parley_state(context: Context) -> Tables:
    """Gives a conversation's data as it is now."""
    return tables(context)


if __name__ == "__main__":
    if len(sys.argv) > 1:
        server.run("streamable-http", port=int(sys.argv[1]))
    else:
        server.run()
