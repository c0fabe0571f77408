"""The application behind `surefoot serve`, for a verifier of your own. It needs the extra `server`."""

from surefoot.server._app import create_app
from surefoot.server._settings import Settings

__all__ = ["Settings", "create_app"]
