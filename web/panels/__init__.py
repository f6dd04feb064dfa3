"""The dialogs and the side panels, each beside its HTML."""
