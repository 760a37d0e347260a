"""Builds the translated sentences and tables that both the full-screen game and line mode show."""
