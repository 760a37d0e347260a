"""`make bench`: every figure is measured beside its peer or baseline, in the same run."""
