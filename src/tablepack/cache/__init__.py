"""Every cache: of slow jobs, of the last build, of file hashes and of compiled templates."""
