"""From FactoMineR: factor methods, their clustering and their descriptions."""
