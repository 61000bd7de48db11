# Copy to .github/workflows/ in the repository of your agent. It expects Parley as a submodule in
# parley/, your scenarios in support/, and an agent.py like the one in examples/own-business.
name: Test the agent
on: pull_request
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with: {submodules: true}
      - uses: actions/setup-java@v4
        with: {distribution: temurin, java-version: 17, cache: maven}
      - run: pip install -r requirements.txt
      - name: Run the scenarios
        run: |
          python3 agent.py --port 8080 --tools http://127.0.0.1:7880/mcp &
          parley/parley test support --agent-url http://127.0.0.1:8080/v1/chat/completions \
            --mcp-port 7880 --agent-wait 60 --retries 1 \
            --junit results.xml --markdown "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: results
          path: |
            results.xml
            runs
