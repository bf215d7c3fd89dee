"""R's cluster package (Kaufman and Rousseeuw 1990, Finding Groups in Data)."""
