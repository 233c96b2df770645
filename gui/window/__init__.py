"""The frame around the pages: sidebar, menus, welcome screen and status bar."""
