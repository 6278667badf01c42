"""The data, icon and translations that ship with digitpad."""
