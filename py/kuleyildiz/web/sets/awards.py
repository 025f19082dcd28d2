"""A set's results on paper: the podium, a certificate for each pupil, and the ranking."""

from kuleyildiz.hanoi.rules import Variant
from kuleyildiz.presenters.results.awards import Certificate, PodiumStep, certificates, podium
from kuleyildiz.presenters.results.standings import Standings
from kuleyildiz.text.catalog import Words
from kuleyildiz.web.hanoi.still_tower import still_tower
from kuleyildiz.web.markup import Content, Markup, join, tag
from kuleyildiz.web.sets.results_table import ranking_table
from kuleyildiz.web.ui.icons import icon

CERTIFICATES_A_PAGE = 2
MOST_LARGE_NAMES, MOST_SMALL_NAMES = 3, 14
"""On one step. More are set in the next smaller type."""
SOLVED_TOWER = Variant.CLASSIC, (2,) * 5


def podium_page(words: Words, standings: Standings) -> Markup:
    first, second, third = map(_step, podium(words, standings))
    return tag(
        "section.award-page.podium-page",
        _stars(),
        tag("h2", standings.title),
        tag("p", words("results.podium_of", count=len(standings.pupils))),
        tag("div.podium", second, first, third),
        tag("p.award-foot", words("results.rule")),
    )


def certificate_pages(words: Words, standings: Standings) -> Markup:
    drawn = [_certificate(words, standings.title, one) for one in certificates(words, standings)]
    starts = range(0, len(drawn), CERTIFICATES_A_PAGE)
    return join(
        tag("section.award-page.certificates", drawn[start : start + CERTIFICATES_A_PAGE])
        for start in starts
    )


def ranking_page(words: Words, standings: Standings) -> Markup:
    notes = tag("p.award-foot", words("results.rule"), " ", words("results.as_reported"))
    table = ranking_table(words, standings)
    return tag("section.ranking-page", tag("h2", standings.title), table, notes)


PARTS = {"podium": podium_page, "certificates": certificate_pages, "ranking": ranking_page}


def _stars() -> Markup:
    return tag("div.award-stars", [icon("star")] * 5)


def _step(step: PodiumStep) -> Markup:
    names = tag(
        "div.step-names",
        icon("trophy") if step.place == 1 and step.names else None,
        (tag("b", name) for name in step.names),
        data_full=len(step.names) > MOST_SMALL_NAMES,
        data_crowded=len(step.names) > MOST_LARGE_NAMES,
    )
    block = tag("div.step-block", tag("b", step.place), tag("p", step.score))
    return tag("div.podium-step", names, block, data_place=step.place)


def _certificate(words: Words, title: str, certificate: Certificate) -> Markup:
    emblem: Content = still_tower(*SOLVED_TOWER, tiny=True)
    if certificate.place:
        emblem = tag("span.award-medal", certificate.place)
    foot = tag("span", words("results.date")), emblem, tag("span", words("results.teacher"))
    return tag(
        "div.certificate",
        _stars(),
        tag("h2", certificate.heading),
        tag("p.certificate-name", certificate.name),
        tag("p", certificate.deed, tag("small", f"{words('common.site')} · {title}")),
        tag("div.certificate-foot", foot),
    )
