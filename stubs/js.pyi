"""The parts of the browser that the page uses, as Pyodide presents them."""

from asyncio import Future
from collections.abc import Callable, Iterable, Sequence

from pyodide.ffi import JsNull

class EventTarget: ...

class Event:
    """The members of every kind of event that the page listens to."""

    type: str
    cancelable: bool
    target: Element
    timeStamp: float
    pointerId: int
    pointerType: str
    isPrimary: bool
    button: int
    clientX: float
    clientY: float
    deltaY: float
    clipboardData: DataTransfer
    dataTransfer: DataTransfer
    key: str
    location: int
    repeat: bool
    ctrlKey: bool
    metaKey: bool
    altKey: bool
    shiftKey: bool
    def preventDefault(self) -> None: ...
    def stopPropagation(self) -> None: ...

class DOMRect:
    left: float
    top: float
    width: float
    height: float

class CSSStyleDeclaration:
    def setProperty(self, name: str, value: str) -> None: ...

class File:
    name: str
    size: int
    def text(self) -> Future[str]: ...

class FileList:
    def item(self, index: int) -> File | JsNull: ...

class DataTransfer:
    files: FileList
    def getData(self, format: str) -> str: ...

class Response:
    def blob(self) -> Future[File]: ...

class CacheStorage:
    def match(self, url: str, *, cacheName: str) -> Future[Response | None]: ...
    def delete(self, name: str) -> Future[bool]: ...

class ImageBitmap:
    width: int
    height: int
    def close(self) -> None: ...

class Bytes:
    def to_bytes(self) -> bytes: ...

class ImageData:
    data: Bytes

class CanvasRenderingContext2D:
    fillStyle: str
    imageSmoothingQuality: str
    def fillRect(self, x: int, y: int, width: int, height: int) -> None: ...
    def drawImage(self, image: ImageBitmap | Element, *places: float) -> None: ...
    def getImageData(self, x: int, y: int, width: int, height: int) -> ImageData: ...

class Element(EventTarget):
    """The members of every kind of element that the page makes."""

    innerHTML: str
    textContent: str
    hidden: bool
    isConnected: bool
    lastElementChild: Element
    offsetWidth: int
    style: CSSStyleDeclaration
    name: str
    value: str
    checked: bool
    selected: bool
    files: FileList
    width: int
    height: int
    def getContext(self, kind: str, *, willReadFrequently: bool) -> CanvasRenderingContext2D: ...
    def toDataURL(self, type: str, quality: float) -> str: ...
    def querySelector(self, selector: str) -> Element | JsNull: ...
    def querySelectorAll(self, selector: str) -> Iterable[Element]: ...
    def closest(self, selector: str) -> Element | JsNull: ...
    def matches(self, selector: str) -> bool: ...
    def contains(self, other: Element) -> bool: ...
    def getAttribute(self, name: str) -> str | JsNull: ...
    def setAttribute(self, name: str, value: str) -> None: ...
    def removeAttribute(self, name: str) -> None: ...
    def insertAdjacentHTML(self, position: str, markup: str) -> None: ...
    def getBoundingClientRect(self) -> DOMRect: ...
    def scrollIntoView(self, *, block: str, inline: str) -> None: ...
    def scrollBy(self, x: float, y: float) -> None: ...
    def remove(self) -> None: ...
    def replaceChildren(self, child: Element) -> None: ...
    def focus(self, *, preventScroll: bool = ...) -> None: ...
    def click(self) -> None: ...
    def select(self) -> None: ...
    def requestFullscreen(self) -> Future[None]: ...
    def dispatchEvent(self, event: Event) -> None: ...
    def show(self) -> None: ...
    def showModal(self) -> None: ...
    def close(self) -> None: ...

class Document(EventTarget):
    documentElement: Element
    body: Element
    activeElement: Element
    title: str
    hidden: bool
    def elementFromPoint(self, x: float, y: float) -> Element | JsNull: ...
    fullscreenElement: Element | JsNull
    def exitFullscreen(self) -> Future[None]: ...
    def hasFocus(self) -> bool: ...
    def createElement(self, name: str) -> Element: ...

class Storage:
    def getItem(self, key: str) -> str | JsNull: ...
    def setItem(self, key: str, text: str) -> None: ...
    def removeItem(self, key: str) -> None: ...

class Location:
    href: str
    hash: str
    def reload(self) -> None: ...

class History:
    state: object
    scrollRestoration: str
    def pushState(self, state: object, unused: str, url: str) -> None: ...
    def replaceState(self, state: object, unused: str, url: str) -> None: ...
    def go(self, entries: int) -> None: ...

class IntersectionObserverEntry:
    isIntersecting: bool

class IntersectionObserver:
    @staticmethod
    def new(
        callback: Callable[[list[IntersectionObserverEntry], object], None],
    ) -> IntersectionObserver: ...
    def observe(self, element: Element) -> None: ...

class JSON:
    @staticmethod
    def parse(text: str) -> object: ...
    @staticmethod
    def stringify(value: object) -> str: ...

class Clipboard:
    def writeText(self, text: str) -> Future[None]: ...

class StorageManager:
    def persist(self) -> Future[bool]: ...

class ServiceWorker(EventTarget):
    state: str
    def postMessage(self, message: str) -> None: ...

class ServiceWorkerRegistration(EventTarget):
    installing: ServiceWorker | JsNull
    waiting: ServiceWorker | JsNull
    active: ServiceWorker | JsNull
    def update(self) -> Future[object]: ...

class ServiceWorkerContainer:
    def register(self, script: str) -> Future[ServiceWorkerRegistration | None]: ...

class Navigator:
    onLine: bool
    serviceWorker: ServiceWorkerContainer
    userAgent: str
    maxTouchPoints: int
    clipboard: Clipboard
    storage: StorageManager

class Performance:
    def now(self) -> float: ...

class Console:
    def error(self, text: str) -> None: ...

class StartUpGuard:
    languages: Iterable[str]

class RegExp:
    @staticmethod
    def new(pattern: str) -> RegExp: ...
    def test(self, text: str) -> bool: ...

class Keys:
    def filter(self, wanted: Callable[[str], bool], this: object) -> Keys: ...
    def to_py(self) -> list[str]: ...

class Object:
    @staticmethod
    def keys(storage: Storage) -> Keys: ...

class PointerEvent:
    @staticmethod
    def new(name: str, options: object) -> Event: ...

class MediaQueryList:
    matches: bool

class MutationObserver:
    @staticmethod
    def new(callback: Callable[[object, object], None]) -> MutationObserver: ...
    def observe(self, target: Element, *, childList: bool, subtree: bool) -> None: ...

class SpeechSynthesisVoice:
    name: str
    lang: str
    localService: bool
    default: bool

class SpeechSynthesisUtterance:
    voice: SpeechSynthesisVoice
    lang: str
    @staticmethod
    def new(text: str) -> SpeechSynthesisUtterance: ...

class SpeechSynthesis(EventTarget):
    speaking: bool
    pending: bool
    def getVoices(self) -> Iterable[SpeechSynthesisVoice]: ...
    def speak(self, utterance: SpeechSynthesisUtterance) -> None: ...
    def cancel(self) -> None: ...

class Window(EventTarget):
    MutationObserver: type[MutationObserver]
    SpeechSynthesisUtterance: type[SpeechSynthesisUtterance]
    speechSynthesis: SpeechSynthesis
    PointerEvent: type[PointerEvent]
    AudioContext: type[AudioContext]
    Blob: type[Blob]
    Date: type[Date]
    IntersectionObserver: type[IntersectionObserver]
    JSON: type[JSON]
    Object: type[Object]
    RegExp: type[RegExp]
    URL: type[URL]
    caches: CacheStorage
    console: Console
    history: History
    location: Location
    navigator: Navigator
    performance: Performance
    localStorage: Storage
    scrollY: float
    kuleyildiz: StartUpGuard
    def setTimeout(self, callback: Callable[[int], None], ms: float, argument: int) -> int: ...
    def createImageBitmap(self, file: File) -> Future[ImageBitmap]: ...
    def requestAnimationFrame(self, callback: Callable[[float], None]) -> int: ...
    def scrollTo(self, x: float, y: float) -> None: ...
    def matchMedia(self, query: str) -> MediaQueryList: ...
    def print(self) -> None: ...

class Date:
    @staticmethod
    def new() -> Date: ...
    @staticmethod
    def now() -> float: ...
    def getFullYear(self) -> int: ...
    def getMonth(self) -> int: ...
    def getDate(self) -> int: ...

class Blob:
    @staticmethod
    def new(parts: Sequence[str], *, type: str) -> Blob: ...

class URL:
    @staticmethod
    def createObjectURL(blob: Blob) -> str: ...
    @staticmethod
    def revokeObjectURL(url: str) -> None: ...

class AudioParam:
    def setValueAtTime(self, value: float, time: float) -> None: ...
    def exponentialRampToValueAtTime(self, value: float, time: float) -> None: ...

class AudioNode:
    def connect(self, node: AudioNode) -> AudioNode: ...

class GainNode(AudioNode):
    gain: AudioParam

class OscillatorNode(AudioNode):
    type: str
    frequency: AudioParam
    def start(self, time: float) -> None: ...
    def stop(self, time: float) -> None: ...

class AudioContext:
    state: str
    currentTime: float
    destination: AudioNode
    @staticmethod
    def new() -> AudioContext: ...
    def resume(self) -> Future[None]: ...
    def createGain(self) -> GainNode: ...
    def createOscillator(self) -> OscillatorNode: ...
