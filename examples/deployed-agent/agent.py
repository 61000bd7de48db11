"""A small deployed agent. It keeps its own history, and runs its own tool loop over MCP.

    python3 agent.py --port 8080 --model-url http://localhost:8000/v1 --model my-model
    ./parley run --split lite --agent-url http://127.0.0.1:8080/chat

It uses the standard library only. Any MCP client with Streamable HTTP would do in place of this one.
"""

import argparse
import itertools
import json
import os
import urllib.request
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def post(url, body, headers):
    request = urllib.request.Request(url, json.dumps(body).encode(), {"Content-Type": "application/json", **headers})
    with urllib.request.urlopen(request) as response:
        return json.loads(response.read() or "null")


class Mcp:
    def __init__(self, url):
        self.url, self.ids = url, itertools.count(1)
        self.headers = {"Accept": "application/json, text/event-stream"}
        client = {"name": "example-agent", "version": "1"}
        server = self.ask("initialize", protocolVersion="2025-06-18", capabilities={}, clientInfo=client)
        self.headers["MCP-Protocol-Version"] = server["protocolVersion"]
        post(url, {"jsonrpc": "2.0", "method": "notifications/initialized"}, self.headers)

    def ask(self, method, **params):
        answer = post(self.url, {"jsonrpc": "2.0", "id": next(self.ids), "method": method, "params": params}, self.headers)
        if "error" in answer:
            raise RuntimeError(answer["error"]["message"])
        return answer["result"]


class Conversation:
    def __init__(self, first, model):
        self.model, self.mcp = model, Mcp(first["mcp_url"])
        self.tools = [
            {"type": "function", "function": {"name": t["name"], "description": t["description"], "parameters": t["inputSchema"]}}
            for t in self.mcp.ask("tools/list")["tools"]
        ]
        prompt = f"You are a service agent. Follow this policy.\n\n{first['policy']}\n\n{first['customer']}"
        # What came before the first message is the greeting, or a returning customer's last visit.
        self.messages = [{"role": "system", "content": prompt}] + first["messages"][:-1]

    def answer(self, words):
        self.messages.append({"role": "user", "content": words})
        while True:
            message = self.model(self.messages, self.tools)
            self.messages.append(message)
            if not message.get("tool_calls"):
                return message.get("content") or ""
            for call in message["tool_calls"]:
                self.messages.append({"role": "tool", "tool_call_id": call["id"], "content": self.run(call["function"])})

    def run(self, function):
        try:
            arguments = json.loads(function["arguments"] or "{}")
        except ValueError:
            arguments = function["arguments"]  # Parley records it as a malformed call.
        return self.mcp.ask("tools/call", name=function["name"], arguments=arguments)["content"][0]["text"]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--port", type=int, default=8080)
    parser.add_argument("--model-url", required=True, help="an OpenAI-compatible server, up to /v1")
    parser.add_argument("--model", required=True)
    args = parser.parse_args()
    key = os.environ.get("MODEL_API_KEY")
    conversations = {}

    def model(messages, tools):
        body = {"model": args.model, "messages": messages, "tools": tools}
        reply = post(f"{args.model_url}/chat/completions", body, {"Authorization": f"Bearer {key}"} if key else {})
        return reply["choices"][0]["message"]

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            turn = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            if turn["conversation_id"] not in conversations:
                conversations[turn["conversation_id"]] = Conversation(turn, model)
            body = json.dumps({"text": conversations[turn["conversation_id"]].answer(turn["message"])}).encode()
            self.send_response(200)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *unused):
            pass

    ThreadingHTTPServer.request_queue_size = 128
    server = ThreadingHTTPServer(("127.0.0.1", args.port), Handler)
    print(f"http://127.0.0.1:{server.server_port}/chat", flush=True)
    server.serve_forever()


if __name__ == "__main__":
    main()
