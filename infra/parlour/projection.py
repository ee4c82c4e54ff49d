"""What a game's own tables for charts and analysts are made with: see `Service.projections`."""

from parlour.runtime.match import Match, match_kind
from parlour.runtime.projection import Drop, Projection, Put, Step

__all__ = ["Drop", "Match", "Projection", "Put", "Step", "match_kind"]
