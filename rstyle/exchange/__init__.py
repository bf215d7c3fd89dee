"""Results between R and Python: reading and writing R's files, and comparing what they hold."""
