# yaml-language-server: $schema=../../schemas/game.json
# Write only what differs. A file here merges over the file of the same name in malware-management.
format: 1
extends: malware-management
title: Harbour
# logo: logo.svg  # in assets/
# palette: {main: "#0b4f4a"}
palette: {main: "#14405c"}
