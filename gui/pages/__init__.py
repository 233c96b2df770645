"""The pages that the sidebar leads through."""
