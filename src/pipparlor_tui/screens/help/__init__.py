"""How to play, and the playbook."""
