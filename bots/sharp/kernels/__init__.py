"""The compiled inner loops. They import nothing else of the project, and an edit here compiles them all again."""
