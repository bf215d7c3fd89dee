"""Replays the calls that R recorded, and compares rstyle's answers with R's."""
