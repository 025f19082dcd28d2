"""The board's colours as a style sheet."""

from runpy import run_path

from tools.build.files import PACKAGE


def palette_css() -> str:
    """`--light` and `--dark` choose between two values, as tokens.css explains."""
    palette = run_path(str(PACKAGE / "stars" / "palette.py"))
    light, dark = (
        f"#{wash.colour}{round(wash.opacity * 255):02x}"
        for wash in (palette["VEIL_LIGHT"], palette["VEIL_DARK"])
    )
    variables = [
        *(f"--{name}:#{ink}" for name, ink in palette["INKS"].items()),
        f"--on-region:{_channels(palette['INKS']['pencil'])}",
        f"--veil:var(--light,{light}) var(--dark,{dark})",
        *(
            f"--{name}-wash:#{wash.colour};--{name}-opacity:{wash.opacity}"
            for name in ("wrong", "shadow", "box")
            for wash in [palette[name.upper()]]
        ),
    ]
    shades = {"PALETTE": "", "BOLD": '[data-shade="bold"]', "QUIET": '[data-shade="quiet"]'}
    regions = (
        f'[data-colour="{name}"]{shade}{{--on-region:{_channels(colour.ink)};'
        f"--region:var(--light,#{colour.light}) var(--dark,#{colour.dark})}}"
        for table, shade in shades.items()
        for name, colour in palette[table].items()
    )
    return f":root{{{';'.join(variables)}}}{''.join(regions)}"


def _channels(colour: str) -> str:
    """As `rgb()` takes them, so that a style can add an opacity."""
    return " ".join(map(str, bytes.fromhex(colour)))
