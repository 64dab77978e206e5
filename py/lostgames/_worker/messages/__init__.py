"""Every request from the page, and every reply.

`python -m tools.boundary` writes them out as web/static/python/messages.d.ts.
"""
