"""Marks a class: each answer is compared with the statement that was set, and checked within a budget."""
