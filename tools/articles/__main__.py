"""Prints as JSON the articles in the languages given, and the tags for the game's own page."""

import json
import sys

from kuleyildiz.text.catalog import DEFAULT_LANGUAGE, Words
from kuleyildiz.web.markup import join, tag
from tools.articles.contents import ARTICLES, STAND_INS, front_page
from tools.articles.frame import HOME, Frame

languages = sys.argv[1:]
pages, stand_ins = {}, {}
for language in languages:
    words = Words(language)
    # In the default language, the game itself is the front page.
    writers = ARTICLES if language == DEFAULT_LANGUAGE else {HOME: front_page, **ARTICLES}
    for name, write in writers.items():
        frame = Frame(name, words, languages)
        pages[frame.path] = frame.document(write(words), list(ARTICLES))
        stand_ins[frame.path] = f"{STAND_INS[name]}?lang={language}"

game = Frame(HOME, Words(), languages)
links = join(
    tag(
        "div.ways-to-read",
        tag("p", words("articles.without_the_game")),
        game.links(list(ARTICLES), words),
        lang=words.language,
    )
    for words in map(Words, sorted(languages, key=lambda language: language != DEFAULT_LANGUAGE))
)
json.dump({"pages": pages, "stand_ins": stand_ins, "head": game.tags(), "links": links}, sys.stdout)
