"""What the app's own menus are made of: dialogs, their style, and the overlay."""
