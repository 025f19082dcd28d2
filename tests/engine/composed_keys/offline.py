from kuleyildiz.presenters.offline import Copy, InstallWay

KEYS = {
    "offline.copy.{}": [copy.value for copy in Copy],
    "offline.way.{}": [way.value for way in InstallWay],
}
