"""The app's screens, with a folder or file for each feature.

No feature imports another's screens. It asks the app to open them by a route from `routes`.
"""
