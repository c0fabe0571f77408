"""Shows a report to people, as text or as a web page."""
