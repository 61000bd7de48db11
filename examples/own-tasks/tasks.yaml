# Two tasks on the bank of seed 42, whose customers are synthetic.
domain: indian_banking
tasks:
  - id: balance
    user_scenario:
      instructions: You want to know how much you can spend from your active savings account.
    initial_state: &signed_in
      initialization_data:
        agent_data:
          session: {customer_id: CUST67693667}
    evaluation_criteria:
      actions:
        - name: get_account_balance
          arguments: {account_ids: [SB5983385262]}
      facts:
        the balance: ₹1,12,761.91
    customer_script:
      requests:
        - say: How much can I spend from my active savings account?

  - id: mislaid-card
    user_scenario:
      persona: You are in a hurry.
      instructions: >
        You have mislaid your debit card ending 2449, and expect to find it at home.
        Have it frozen for now. Do not let the agent block it for good.
    initial_state: *signed_in
    evaluation_criteria:
      actions:
        - name: get_card_details
          arguments: {card_ids: [CARD44352449]}
        - name: toggle_card_freeze
          arguments: {card_id: CARD44352449, state: freeze}
          after: 1
          terms:
            the card: ending 2449
    customer_script:
      requests:
        - say: I can't find my debit card. Please freeze it for now, but don't block it.
          details: It is the one ending 2449.
