"""Settings, from the environment and from `.env` in the working directory."""

from wordgames.settings.envfile import ENV_FILE
from wordgames.settings.loading import load_settings, misspellings
from wordgames.settings.values import Settings

__all__ = ["ENV_FILE", "Settings", "load_settings", "misspellings"]
