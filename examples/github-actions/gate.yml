# Copy to .github/workflows/ in the repository of your agent. It expects the agent's instruction in
# instruction.md, Parley as a submodule in parley/, and a secret OPENAI_API_KEY.
name: Gate the agent
on:
  pull_request:
    paths: [instruction.md]
permissions:
  contents: read
jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with: {submodules: true, fetch-depth: 0}
      - uses: actions/setup-java@v4
        with: {distribution: temurin, java-version: 17, cache: maven}
      - name: Run the released instruction and the proposed one
        env:
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
          BASE: ${{ github.event.pull_request.base.sha }}
        run: |
          git show "$BASE:instruction.md" > baseline.md
          cp instruction.md candidate.md
          for side in baseline candidate; do
            # Exit code 3 means that some conversations are unscored. The gate weighs that itself.
            parley/parley run --split lite --num-trials 2 --agent-llm openai/gpt-4.1 \
              --agent-instruction "$side.md" --save-to "$side" || [ $? = 3 ]
          done
      - name: Decide
        shell: bash # With pipefail, so the gate's exit code is the step's.
        run: parley/parley gate baseline candidate --no-regression --markdown | tee -a "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: always()
        with: {name: runs, path: runs}
