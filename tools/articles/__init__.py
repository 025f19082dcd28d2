"""The articles: pages that read without JavaScript, made of the game's own texts and drawings."""
