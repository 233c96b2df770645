"""Files that ship with the app: icons, translations, stop words and the sample corpus."""

from pathlib import Path

FOLDER = Path(__file__).parent
