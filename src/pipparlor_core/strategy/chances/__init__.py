"""Works out the chance of winning or reaching a target score, and the odds that the coach quotes."""
