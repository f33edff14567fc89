"""Errors that a user can mend. Each message names the cause, and the cure where there is one."""


class CaptionError(Exception):
    """The base of every error that this package raises on purpose."""


class InputError(CaptionError):
    """A picture, recording, list or message cannot be read."""


class SettingsError(CaptionError):
    """A setting or a recipe has an unknown name or a bad value."""


class BundleError(CaptionError):
    """A bundle or its backbone is missing, damaged or too new."""


class InferenceError(CaptionError):
    """The model cannot run on the device, or gave numbers that are not finite."""
