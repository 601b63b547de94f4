"""A grid of settings and seeds, run on local processes or on Dask."""
