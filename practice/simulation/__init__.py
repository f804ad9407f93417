"""Simulated children, for the sample class and the benchmarks. Pure: they are handed their random source."""
