"""Check tabletop exercises written in YAML and print them as table packs."""
