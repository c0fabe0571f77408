"""Reading Word, Excel and PowerPoint files."""
