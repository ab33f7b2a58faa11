"""Sealed play by link: the protocol, with no screen or storage. docs/formats.md explains it.

Read `keys`, `message`, `seats`, `line` and `device`, in that order.
"""
