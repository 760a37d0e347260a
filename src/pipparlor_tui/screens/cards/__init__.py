"""The screens on which a scorecard is chosen, copied and changed."""
