"""Columns of numbers out of files as spreadsheets save them."""
