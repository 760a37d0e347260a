"""The screens for choosing and naming this computer's users, and for exporting and importing their games."""
