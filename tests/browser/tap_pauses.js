// A test taps faster than a person, or under a clock that stands still. So the page is told how
// long each pause between two taps has been: long enough to aim anew, unless a test says otherwise.
{
  let now = 0;
  window.pauseBetweenTaps = 5000;
  const stamp = (event) => Object.defineProperty(event, "timeStamp", { value: now });
  addEventListener("pointerup", stamp, true);
  addEventListener("pointerdown", () => (now += pauseBetweenTaps), true);
  addEventListener("pointerdown", stamp, true);
}
