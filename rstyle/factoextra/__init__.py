"""The part of factoextra that computes. Its figures are in rstyle.viz."""
