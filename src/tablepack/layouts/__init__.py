"""The kit. Each layout is a module that turns its source into typed data, and owns its checks."""
