"""The page on which friends with phones play the Daily. Its script and styles are in source/."""
