"""What every function shares: tables, argument checks, results, printing, kernels and threads."""
