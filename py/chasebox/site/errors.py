"""The one error of building and serving."""


class SiteError(Exception):
    """The site cannot be built or served. The message is one line, fit to show as it is."""
