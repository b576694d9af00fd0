"""Compiled templates, which spare a rebuild most of a second."""

from jinja2 import BytecodeCache, FileSystemBytecodeCache

from tablepack.cache.keys import cache_key


def compiled_templates(kind: str = "plain") -> BytecodeCache | None:
    """They are code, and the cache folder may be shared, so they go in Jinja's private folder instead."""
    try:
        return FileSystemBytecodeCache(pattern=f"tablepack-{cache_key('templates', kind)[:16]}-%s")
    except RuntimeError:  # Jinja cannot make the folder private, which costs only time
        return None
