"""uvicorn, set up for classrooms. docs/architecture.md follows a request through it."""

from sheepnights.server.sockets import listen, listening
from sheepnights.server.workers import build, usual_workers

__all__ = ["build", "listen", "listening", "usual_workers"]
