"""Every figure. This is the only package that imports plotnine or matplotlib."""
