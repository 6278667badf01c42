"""The few things that the window remembers between launches."""

from PySide6.QtCore import QSettings

from digitpad.base.assets import home


def recall(key: str, default: str = "") -> str:
    return str(_settings().value(key, default))


def recall_number(key: str, default: float, low: float, high: float) -> float:
    try:
        number = float(recall(key))
    except ValueError:
        return default
    return number if low <= number <= high else default


def remember(key: str, value: str) -> None:
    _settings().setValue(key, value)


def _settings() -> QSettings:
    return QSettings(str(home() / "settings.ini"), QSettings.Format.IniFormat)
