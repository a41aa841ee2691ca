site_name: rpgtools
site_description: The rules of five fan-made tabletop games, with worked examples and exact odds
copyright: An unofficial fan tool. The games and their settings belong to their makers.

theme:
  name: material
  font: false
  logo: assets/icon.svg
  favicon: assets/icon.svg
  features: [navigation.sections, navigation.footer, navigation.top, toc.follow, content.code.copy]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: Switch to dark }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/weather-sunny, name: Switch to light }

extra:
  generator: false
extra_css: [assets/site.css]
extra_javascript: [assets/site.js]

# The Python behind the examples, and the parts of the theme that an English site never loads.
exclude_docs: |
  /_live/
  *.map
  /assets/javascripts/lunr/
watch: [rpgtools]

validation:
  anchors: ignore # MkDocs cannot see those of house rules; tests/test_docs.py checks every one
  omitted_files: warn
  unrecognized_links: warn

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - md_in_html
  - tables
  - toc: { permalink: true, toc_depth: 3 }
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.superfences
  - docs._live.extension

plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [.]
          options:
            show_source: false
            show_bases: false
            show_root_toc_entry: false
            docstring_section_style: list
            extensions: [docs/_live/reference.py]
            show_signature_annotations: true
            separate_signature: true
            line_length: 10000 # the style sheet wraps signatures, so no formatter is needed
            merge_init_into_class: true
            filters: ["!^_"]

nav:
  - Home: index.md
  - Rules:
      - Star Wars D6: rules/d6.md
      - Galaxy RPG: rules/galaxy.md
      - Star Wars Miniatures: rules/minis.md
      - Ladders: rules/ladders.md
      - Astronomicon: rules/astronomicon.md
      - Dice and odds: rules/dice.md
      - Glossary: glossary.md
  - GM's guide:
      - A first evening: guide/first-evening.md
      - D6 workbook: guide/d6.md
      - Galaxy workbooks: guide/galaxy.md
      - Preparing Galaxy fights: guide/preparing.md
      - Maps: guide/maps.md
      - Other workbooks: guide/other-games.md
      - At the table: guide/at-the-table.md
      - Seats and the table screen: guide/seats.md
      - Game nights and the journal: guide/story.md
      - Campaigns: guide/campaigns.md
      - In the browser: guide/browser.md
      - Publishing the site: guide/publishing.md
      - Your own workbooks: guide/own-workbooks.md
      - Limits: guide/limits.md
  - GM screens:
      - D6 screen: screens/d6.md
      - Galaxy screen: screens/galaxy.md
      - Miniatures screen: screens/minis.md
      - Ladders screen: screens/ladders.md
      - Astronomicon screen: screens/astronomicon.md
  - For programmers:
      - Command line: cli.md
      - Python API: api/index.md
      - All public names:
          - Overview: api/all.md
          - rpgtools: api/rpgtools.md
          - campaign: api/campaign.md
          - commands: api/commands.md
          - reading: api/reading.md
          - ui: api/ui.md
          - panels: api/panels.md
          - d6: api/d6.md
          - d6.planner: api/d6-planner.md
          - d6.sheets: api/d6-sheets.md
          - d6.wishes: api/d6-wishes.md
          - galaxy: api/galaxy.md
          - galaxy.combat: api/galaxy-combat.md
          - galaxy.forecast: api/galaxy-forecast.md
          - galaxy.maps: api/galaxy-maps.md
          - galaxy.space: api/galaxy-space.md
          - galaxy.starter: api/galaxy-starter.md
          - minis: api/minis.md
          - ladders: api/ladders.md
          - astronomicon: api/astronomicon.md
      - Maintainers:
          - Architecture: maintainers/architecture.md
          - File format: maintainers/file-format.md
          - Extending: maintainers/extending.md
          - Maps: maintainers/maps.md
          - Seats: maintainers/seats.md
          - The static site: maintainers/static-site.md
          - Speed: maintainers/speed.md
