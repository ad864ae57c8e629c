"""Trees made into statements, and statements into files."""
