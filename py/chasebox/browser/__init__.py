"""The only code that touches the browser: it is the Host of table/host.py."""
