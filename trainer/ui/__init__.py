"""The window. It shows what the layers below decide."""
