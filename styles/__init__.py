"""The stylesheets, installed as `pipparlor_styles`. Their variables are the roles of a palette."""
