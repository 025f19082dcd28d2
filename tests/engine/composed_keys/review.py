from kuleyildiz.stars.play.review import Doubt

KEYS = {"review.doubt.{}": [doubt.value for doubt in Doubt]}
