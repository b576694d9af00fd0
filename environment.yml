# Python, Pango and tablepack, on Windows, macOS or Linux:
#   conda env create --file environment.yml    (or mamba, or micromamba)
#   conda activate tablepack
name: tablepack
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13
  - pango
  - pikepdf>=10,<11  # on most Macs, pip would have to compile it
  - git  # for `tablepack diff`, and for an address that starts with git+
  - pip
  - pip:
      - .
