"""Its step in the guided set-up."""

from satchel.toolservers.study.vocabulary.importing.setup import word_list

STEPS = [word_list]
