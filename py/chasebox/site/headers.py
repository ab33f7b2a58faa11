"""The response headers of the site. netlify.toml holds the same ones."""

from fnmatch import fnmatchcase

CONTENT_SECURITY_POLICY = "; ".join(
    [
        "default-src 'none'",
        "script-src 'self' 'wasm-unsafe-eval'",
        "style-src 'self'",
        "img-src 'self' data:",
        "connect-src 'self'",
        "worker-src 'self'",
        "manifest-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
    ]
)

RULES = {
    "/*": {
        "Content-Security-Policy": f"{CONTENT_SECURITY_POLICY}; frame-ancestors 'none'",
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
    },
    "/assets/*": {"Cache-Control": "public, max-age=31536000, immutable"},
    "/manifest.webmanifest": {"Content-Type": "application/manifest+json"},
}

# What Netlify sends where no rule says otherwise.
_DEFAULTS = {"Cache-Control": "public, max-age=0, must-revalidate"}


def headers_for(path: str) -> dict[str, str]:
    headers = dict(_DEFAULTS)
    for pattern, values in RULES.items():
        if fnmatchcase(path, pattern):
            headers |= values
    return headers
