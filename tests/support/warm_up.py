"""Imported once by the server that the tests' processes are forked from, so that none has to compile the patterns."""

from satchel.common.language.conduct import oversteps
from satchel.common.language.distress import distress_in
from satchel.common.language.guesses import features

distress_in("hello")
oversteps("All right.", "hello")
features("", "hello", "All right.")
