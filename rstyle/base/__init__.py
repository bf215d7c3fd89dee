"""From R's base package: the random stream, scale, matrix and the generics."""
