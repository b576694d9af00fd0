"""What the report says, as blocks that every kind of file is written from."""
