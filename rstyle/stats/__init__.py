"""From R's stats package."""
