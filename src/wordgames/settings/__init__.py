"""Settings, from the environment and from `.env` in the working directory."""

from wordgames.settings.loading import load_settings, misspellings
from wordgames.settings.values import Settings

__all__ = ["Settings", "load_settings", "misspellings"]
