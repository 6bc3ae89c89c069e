"""Stands in for pyodide.webloop: nothing in the worker awaits."""


def _initialize_event_loop() -> None:
    pass
