from kuleyildiz.core.input_kind import InputKind
from kuleyildiz.presenters.reminders import Reminder

KEYS = {
    "reminders.{}.{}": [
        (reminder.value, kind.value)
        for reminder in Reminder
        for kind in InputKind
        if (reminder, kind) != (Reminder.DRAG, InputKind.KEYBOARD)
    ]
}
