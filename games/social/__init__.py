"""Profiles, avatars and clans."""
