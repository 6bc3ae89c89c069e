"""Stands in for _pyodide.docstring, which gives Pyodide's own types their docstrings."""


def get_cmeth_docstring(_: object) -> str:
    return ""
