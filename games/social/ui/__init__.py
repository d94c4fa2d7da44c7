"""The dialogs for profiles and clans."""
