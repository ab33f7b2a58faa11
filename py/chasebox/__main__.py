"""`python -m chasebox` is the `chasebox` command."""

from chasebox.cli import main

raise SystemExit(main())
