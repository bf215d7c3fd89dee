"""The mclust package: clusters as the components of a Gaussian mixture."""
