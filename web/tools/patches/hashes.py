"""Stands in for hashlib, which would import every hash that the small interpreter leaves out."""

from importlib import import_module

sha256 = import_module("_sha2").sha256
