"""The party workbook, a file a topic."""
