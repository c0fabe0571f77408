site_name: surefoot
site_description: Check what an LLM says and does before it reaches a user

theme:
  name: material
  font: false  # So that the pages fetch nothing from another site.
  features: [content.code.copy, navigation.sections]

validation:
  omitted_files: warn
  anchors: warn

markdown_extensions: [pymdownx.highlight, pymdownx.superfences, tables]

plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [python]
          options:
            extensions: [griffe_sphinx]  # Reads the `#:` comments above constants and attributes.
            merge_init_into_class: true
            separate_signature: true
            show_if_no_docstring: true
            show_root_toc_entry: false
            show_signature_annotations: true
            show_source: false

nav:
  - Start: index.md
  - Guides:
      - Verifying answers: verifying.md
      - Verifying a chat: chats.md
      - Guarding a stream: guard.md
      - The server and the proxy: service.md
      - Frameworks and tests: integrations.md
      - In your own service: scaling.md
      - Files: files.md
      - The fact store: facts.md
      - Choosing a model: models.md
      - Training and calibrating: training.md
  - Building an agent:
      - The verified agent: verified-agent.md
      - Checking decisions: decisions.md
      - The agent loop: agent.md
      - Tools, MCP and skills: tools.md
      - Prompts and dialogs: dialogs.md
      - Memory: memory.md
      - Filling in a form: state.md
      - Vector search: vectors.md
  - Reference:
      - Command line: command-line.md
      - Python API:
          - surefoot: reference/surefoot.md
          - surefoot.server: reference/server.md
          - surefoot.integrations: reference/integrations.md
          - surefoot.testing: reference/testing.md
          - surefoot.agent: reference/agent.md
          - surefoot.decision: reference/decision.md
          - surefoot.dialog: reference/dialog.md
          - surefoot.memory: reference/memory.md
          - surefoot.assistant: reference/assistant.md
          - surefoot.state: reference/state.md
          - surefoot.coherence: reference/coherence.md
          - surefoot.compat: reference/compat.md
      - Model card: model-card.md
      - Benchmarks: benchmarks.md
      - Architecture: architecture.md
  - Replacing a package:
      - How it works: replacing.md
      - director-ai:
          - Differences: from-director-ai.md
          - Scoring: coherence.md
          - Halting: halting.md
          - Generators: generators.md
          - Hooks: hooks.md
      - agentivium-core: from-agentivium-core.md
      - cliver-core: from-cliver-core.md
      - lllm-core: from-lllm-core.md
      - LangState: from-langstate.md
