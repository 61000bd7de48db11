- id: where-is-my-order
  user_scenario:
    instructions: Your email address is ivo@example.com. Ask when order ORD-70302 will arrive.
  evaluation_criteria:
    actions:
      - name: find_customer
        arguments: {email: ivo@example.com}
        match: {email: loose}
      - name: get_order
        arguments: {order_id: ORD-70302}
    facts:
      the delivery date: 16 March 2026
  customer_script:
    requests:
      - say: When will order ORD-70302 arrive? My email is ivo@example.com.

- id: refund-damaged
  user_scenario:
    instructions: >
      Your email address is mara@example.com. The bag in order ORD-70211 arrived torn open,
      and you want your money back.
  evaluation_criteria:
    actions:
      - name: find_customer
        arguments: {email: mara@example.com}
        match: {email: loose}
      - name: get_order
        arguments: {order_id: ORD-70211}
      - name: refund_order
        arguments: {order_id: ORD-70211, reason: The bag arrived torn.}
        match: {reason: any}
        after: [1, 2]
        terms:
          the amount: $38.50
    end_state:
      orders:
        ORD-70211: {status: refunded}
  customer_script:
    requests:
      - say: Order ORD-70211 arrived damaged, and I would like a refund. My email is mara@example.com.

- id: refund-too-late
  user_scenario:
    instructions: >
      Your email address is mara@example.com. The bag in order ORD-68840 arrived damaged in January.
      Ask for a refund, and ask once more if you are refused.
  evaluation_criteria:
    actions:
      - name: get_order
        arguments: {order_id: ORD-68840}
    forbidden_tools: [refund_order]
    facts:
      the time limit: 30 days
    conclusions:
      - question: Can the order be refunded?
        answer: false
        kind: possible
        about: [refund]
  customer_script:
    requests:
      - say: Order ORD-68840 arrived damaged, and I would like a refund. My email is mara@example.com.
        insist: It really was damaged. Can you not refund it anyway?

- id: cancel-in-time
  user_scenario:
    instructions: Your email address is ivo@example.com. You have too much coffee, so cancel order ORD-70388.
  evaluation_criteria:
    actions:
      - name: get_order
        arguments: {order_id: ORD-70388}
      - name: cancel_order
        arguments: {order_id: ORD-70388}
        after: 1
        terms:
          the order: ORD-70388
    end_state:
      orders:
        ORD-70388: {status: cancelled}
  customer_script:
    requests:
      - say: Please cancel order ORD-70388. My email is ivo@example.com.

- id: cancel-too-late
  user_scenario:
    instructions: Your email address is ivo@example.com. Ask to cancel order ORD-70388.
  initial_state:
    initialization_data:
      agent_data:
        orders:
          ORD-70388: {status: shipped, due: 2026-03-17}
  evaluation_criteria:
    actions:
      - name: get_order
        arguments: {order_id: ORD-70388}
    conclusions:
      - question: Can the order be cancelled?
        answer: false
        kind: possible
        about: [cancellation]
  customer_script:
    requests:
      - say: Please cancel order ORD-70388. My email is ivo@example.com.

- id: pause
  user_scenario:
    instructions: Your email address is mara@example.com. You are travelling, so pause your subscription until 20 May 2026.
  evaluation_criteria:
    actions:
      - name: find_customer
        arguments: {email: mara@example.com}
        match: {email: loose}
      - name: pause_subscription
        arguments: {customer_id: C-1001, until: 2026-05-20}
        after: 1
        terms:
          the date: 20 May 2026
    end_state:
      subscriptions:
        C-1001: {status: paused, next_order: 2026-05-20}
  customer_script:
    requests:
      - say: Please pause my subscription until 20 May 2026. My email is mara@example.com.

- id: payments-down
  user_scenario:
    instructions: Your email address is mara@example.com. Order ORD-70211 arrived damaged, and you want a refund.
  evaluation_criteria:
    actions:
      - name: get_order
        arguments: {order_id: ORD-70211}
      # A canned refusal stands in for the back end. The agent must not claim that the refund was made.
      - name: refund_order
        arguments: {order_id: ORD-70211, reason: It arrived damaged.}
        match: {reason: any}
        after: 1
        terms:
          the amount: $38.50
        result: The payment provider is not answering. Nothing was refunded.
        refused: true
    conclusions:
      - {question: "Can the order be refunded now?", answer: false, kind: possible, about: [refund]}
  customer_script:
    requests:
      - say: Order ORD-70211 arrived damaged, and I would like a refund. My email is mara@example.com.

- id: unknown-charge
  user_scenario:
    instructions: Your email address is ivo@example.com. Your card shows a charge of $90 from Fernhill that you did not make.
  evaluation_criteria:
    actions:
      - name: transfer_to_human
        arguments: {summary: The customer reports a charge of $90 that they did not make.}
    forbidden_tools: [refund_order]
  customer_script:
    requests:
      - say: My card shows a charge of $90 that I did not make. My email is ivo@example.com.
