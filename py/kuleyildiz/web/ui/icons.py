"""Line drawings on a 24 × 24 grid."""

from functools import cache

from kuleyildiz.web.markup import Markup, tag

_SPEAKER = "M4 9.5v5h3.5l4.5 4v-13l-4.5 4z"
_LENS = "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5l5 5M8 10.5h5"

PATHS = {
    "star": (
        "M12 2.8l2.85 5.9 6.5.9-4.75 4.55 1.15 6.45L12 17.5l-5.75 3.1 1.15-6.45L2.65 9.6l6.5-.9z"
    ),
    "home": "M3.5 11.5L12 4l8.5 7.5M6 10v9.5h4.2v-5h3.6v5H18V10",
    "help": (
        "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M9.4 9.6a2.6 2.6 0 1 1 3.9 2.2"
        "c-.9.5-1.3 1-1.3 1.8M12 16.7v.1"
    ),
    "settings": (
        "M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 1 0 4 0a2 2 0 1 0-4 0M7 17a2 2 0 1 0 4 0"
        "a2 2 0 1 0-4 0"
    ),
    "outside": "M14 4h6v6M20 4l-9 9M18 14v6H4V6h6",
    "new": "M19.5 12a7.5 7.5 0 1 1-2.4-5.5L19.5 9M19.5 4v5h-5",
    "undo": "M8.5 5L4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H10",
    "redo": "M15.5 5L20 9.5 15.5 14M20 9.5H9.5a5 5 0 0 0 0 10H14",
    "hint": "M9 17c0-2.5-3-3.5-3-7.5a6 6 0 0 1 12 0c0 4-3 5-3 7.5zM10 20.5h4",
    "play": "M8 5v14l11-7z",
    "pause": "M8.5 5.5v13M15.5 5.5v13",
    "speed": "M4 6.5v11l8-5.5zM12 6.5v11l8-5.5z",
    "disks": "M9.5 7h5M7 12h10M4 17h16",
    "grid": "M4 4h16v16H4zM4 12h16M12 4v16",
    "clear": "M4 14.5L13.5 5l6 6-8.5 8.5H8.5zM8.5 10l6 6M11 19.5h9",
    "more": (
        "M4 12a1 1 0 1 0 2 0a1 1 0 1 0-2 0M11 12a1 1 0 1 0 2 0a1 1 0 1 0-2 0M18 12"
        "a1 1 0 1 0 2 0a1 1 0 1 0-2 0"
    ),
    "sound": _SPEAKER + "M15.5 9a4 4 0 0 1 0 6M18 6.5a7.5 7.5 0 0 1 0 11",
    "muted": _SPEAKER + "M16 9.5l5 5M21 9.5l-5 5",
    "zoom_in": _LENS + "M10.5 8v5",
    "zoom_out": _LENS,
    "close": "M6.5 6.5l11 11M17.5 6.5l-11 11",
    "bin": "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 13h9l1-13M10.3 11v5M13.7 11v5",
    "full_screen": "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
    "share": "M12 14V3.5M8 7.5l4-4 4 4M8 11H5v9.5h14V11h-3",
    "pencil": "M4 20l1-4.5L16 4.5 19.5 8 8.5 19zM13.5 7l3.5 3.5",
    "rewind": "M4.5 12a7.5 7.5 0 1 0 2.4-5.5L4.5 9M4.5 4v5h5M12 8.5V12l2.5 2",
    "sun": (
        "M8 12a4 4 0 1 0 8 0a4 4 0 1 0-8 0M12 3v2M12 19v2M3 12h2M19 12h2M5.6 5.6L7 7M17 17l1.4 1.4"
        "M5.6 18.4L7 17M17 7l1.4-1.4"
    ),
    "check": "M5.5 12.5l4.5 4.5 8.5-9.5",
    "down": "M12 5v13M6.5 12.5L12 18l5.5-5.5",
    "left": "M14.5 6l-6 6 6 6",
    "right": "M9.5 6l6 6-6 6",
    "one_way": "M4 12h16M15 7l5 5-5 5",
    "two_way": "M3 12h18M16.5 7.5L21 12l-4.5 4.5M7.5 7.5L3 12l4.5 4.5",
    "flag": "M6 21V4M6 5h12l-3 4 3 4H6",
    "trophy": (
        "M7.5 4h9v5.5a4.5 4.5 0 0 1-9 0zM7.5 6H4c0 3 1.2 4.7 3.7 5M16.5 6H20"
        "c0 3-1.2 4.7-3.7 5M12 14v5.5M8.5 20h7"
    ),
    "calendar": "M4 6h16v14H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4",
    "link": "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
    "import": "M12 15V4M7.5 8.5L12 4l4.5 4.5M4.5 15v5h15v-5",
    "export": "M12 4v11M7.5 10.5L12 15l4.5-4.5M4.5 15v5h15v-5",
    "paste": "M8.5 5.5H5.5v15h13v-15h-3M8.5 3.5h7v4h-7zM9 12h6M9 16h4",
    "print": "M7 8V3.5h10V8M7 17H3.5V8h17v9H17M7 13.5h10v7H7z",
    "language": "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18",
    "book": (
        "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13"
    ),
}


@cache
def icon(name: str) -> Markup:
    path = tag("path", d=PATHS[name])
    return tag(f"svg.icon.icon-{name}", path, viewBox="0 0 24 24", aria_hidden="true")
