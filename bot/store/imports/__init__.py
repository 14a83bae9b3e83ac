"""Readers for files that come from outside: exports, Foundry VTT's actors and tables, and spreadsheets."""
