# Fernhill Coffee, a made-up shop that sells beans by subscription. Its customers are synthetic.
name: fernhill
policy: policy.md
backend:
  # MCP on standard input, with a process for each conversation. It needs: pip install mcp
  command: [python3, backend.py]
acts:
  # The other tools' names say enough about what they do.
  refund_order:
    things: [order, payment, money]
    reference: 'RF-\d+'
