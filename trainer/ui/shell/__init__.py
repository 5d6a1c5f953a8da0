"""Start-up, the window and the way between pages.

The shell imports each feature, and the importing of files, where it is first used: loading them
all at launch would make it over a tenth slower. They are plain import statements, so that
PyInstaller and import-linter see them.
"""
