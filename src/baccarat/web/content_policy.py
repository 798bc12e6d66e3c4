"""What a browser lets the page load and run."""

_FOR_THE_PAGE = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
)
SERVERS_POLICY = f"{_FOR_THE_PAGE}; frame-ancestors 'none'"
STATIC_SITES_POLICY = f"{_FOR_THE_PAGE}; frame-src 'self'; worker-src 'self'; manifest-src 'self'"
"""There, the page is shown in a frame, and Python runs in a worker."""
