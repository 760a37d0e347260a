"""The screens that only an Online game has, and what it adds to the table and the results."""
