"""Rule sets, and reading them from presets and rule files."""
