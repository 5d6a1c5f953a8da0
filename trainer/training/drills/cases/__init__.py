"""The cases that the drills deal: dealers' hands, showdowns and wagers."""
