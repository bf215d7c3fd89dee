"""The dendextend package: colour, reshape and compare dendrograms."""
