"""The values that every other part passes around. Nothing here touches a file."""
