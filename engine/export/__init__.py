"""Results as files for other programs: spreadsheets, reports and MARC."""
