"""Views of a trainee's progress that several features show."""
