site_name: rstyle
theme:
  name: readthedocs
  highlightjs: false  # it would be fetched from elsewhere
use_directory_urls: false
nav:
  - Getting started: index.md
  - Porting from R: porting.md
  - Validating a port: validating.md
  - Differences from R: differences.md
  - Gallery: gallery.md
  - Performance: performance.md
  - Reference: reference.md
  - Coverage: coverage.md
  - NbClust's indices: nbclust.md
  - Datasets: datasets.md
  - Contributing: contributing.md
