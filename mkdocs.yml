site_name: pycsamp
theme: readthedocs
nav:
  - A first recovery: index.md
  - Gallery: gallery.md
  - Which call to use: calls.md
  - Pictures: pictures.md
  - Regression: regression.md
  - How recover chooses: methods.md
  - Your own parts: extending.md
  - Predictions and experiments: experiments.md
  - When it goes wrong: troubleshooting.md
  - Limits: limits.md
  - Accuracy: accuracy.md
  - Performance: performance.md
  - The mathematics: mathematics.md
  - The papers, reproduced: papers.md
  - Coming from other tools: migrating.md
  - API: api.md
  - Architecture: architecture.md
validation:
  omitted_files: warn
  anchors: warn
plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [python]
          options:
            show_source: false
            show_root_heading: true
            show_root_full_path: false
            show_if_no_docstring: true
            filters: ["!^_"]
