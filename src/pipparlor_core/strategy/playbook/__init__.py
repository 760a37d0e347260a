"""The playbook: twenty rules of thumb that a person can follow to play well without the solver."""
