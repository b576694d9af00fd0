"""The report as a PDF, a Word file and a workbook."""
