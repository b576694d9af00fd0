"""CSV files and workbooks. Each has one plain reading, or is refused with the cell and the way out."""
