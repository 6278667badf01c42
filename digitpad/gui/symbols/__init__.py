"""The Symbols tab: a user's own classes, drawn and learned in a minute."""
