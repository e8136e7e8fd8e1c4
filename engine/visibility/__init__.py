"""The one place where secrets are kept: what a seat may see of a state, and of the events that led to it."""

from engine.visibility.events import seen_by
from engine.visibility.views import view_of

__all__ = ["seen_by", "view_of"]
