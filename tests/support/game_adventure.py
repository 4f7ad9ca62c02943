"""The starter adventure as a night of 74 scenes with three fights, for the test of a whole night and the benchmark.

A scene is a narration that reaches the chat. The dice are real, so the fights differ in length from run to run, and
the walk home fills the scenes that are left.
"""

import itertools

from tests.support.game_night import HEROES
from tests.support.standins.model import Call

SCENES = 74


def play(table, in_mid_round=lambda: None):
    """`in_mid_round` is called once, in the second fight, when two heroes have had their first turn."""
    _yard(table)
    _fight(table, "Tam", "Rat", "Eel", moves=[_press, _typed_attack, _early_press, _press, _wordy_attack])
    _library(table)
    _fight(table, "Mira", "Snik", "Grub", moves=[_press, _press, lambda table: in_mid_round()])
    _after_the_guards(table)
    _fight(table, "Borin", "Bat", "Owl", moves=[_press, _free_action, _press, _press, _early_words])
    _bell(table)
    for hero, kind in zip(itertools.cycle(HEROES), itertools.cycle(_WALK_HOME)):
        if (left := SCENES - len(table.master.told)) <= 0:
            return
        (kind if left > 1 else _chat)(table, hero)


def _yard(table):
    scene = table.scene
    scene("Tam", "i look around, whats here", "A plank bridge leads over black water to the tower's door.")
    scene("Mira", "can i see where the footprints go", "The footprints are as long as a canoe and end at the door.")
    table.check("Borin", "i search the mud next to them", "search the mud", "wits", "The mud gives up little.")
    scene("Sol", "i walk over the bridge", "The planks sag, but they hold.", _move("Sol", "J16"))
    scene("Sol", "is that a goat?? i pet it", "The goat stops eating the signpost and leans into the hand.")
    goat = {"topic": "Minister", "text": "The goat likes Sol best and is afraid of frogs."}
    scene("Tam", "i ask the goat if its coming", "The goat falls in beside Sol.", Call("game_extend_lore", goat))
    ruling = {"text": "Wading through the bog takes a whole turn.", "keywords": "wade, bog, marsh"}
    scene("Borin", "can i just wade through the bog", "It can be done, slowly.", Call("game_file_ruling", ruling))
    scene("Mira", "i listen at the door", "Behind the door, two voices disagree about salt.", _move("Mira", "door"))
    _behind_door(table, "Mira", "i open it", "J14", "The door creaks open on a hall full of puddles.")
    scene("Tam", "we all go in", "Tam ducks under the lintel.", _move("Tam", "J12", party=True))
    for hero in ("Mira", "Borin", "Sol"):
        table.press(hero, "Come along")
    table.check("Mira", "i check for traps", "look for traps", "wits", "Spoons on a string tremble at ankle height.")
    scene("Borin", "what does the sign say", "It says NO HEROS, in soup.")


def _library(table):
    scene = table.scene
    _behind_door(table, "Borin", "i open the west door", "G10", "Books float in knee-deep water, and a ghost looks up.")
    look_up = [Call("game_look_up", {"topic": "Quill"})]
    scene("Borin", "who is the ghost", "Quill the librarian puts a finger to his lips.", first=[look_up])
    scene("Sol", "i ask him rly politely about the bell", "Quill whispers that he might know, for an overdue book.")
    deal = {"fact": "Quill tells what he knows if he gets his soup book back.", "keywords": "Quill, book"}
    quest = Call("game_file_quest", {"title": "Return the soup book", "status": "open"})
    scene("Sol", "deal", "Quill nods and stamps a wet card.", Call("game_settle", deal), quest)
    table.check("Tam", "i climb along the shelves", "cross by the shelves", "agility", "The shelf sways and settles.")
    # It tells of a find that it has not booked, and has to write the scene again.
    unbooked = ["Mira finds 10 gold between the pages. The ghost frowns at the noise."]
    scene("Mira", "i flip through the books", "Coins slide out.", _find("Mira", "Gold", 10), first=[unbooked])
    scene("Tam", "show the map pls", "The hall has one more door, to the east.", Call("game_map"))
    _behind_door(table, "Mira", "i open the east door", "M10", "Two goblins look up from a pot of soup.")
    scene("Tam", "i say we come in peace", "Snik declares that you are all trespassering.")


def _after_the_guards(table):
    scene = table.scene
    scene("Mira", "i take the key", "The key hangs on a greasy string.", _find("Mira", "Tower key"))
    scene("Borin", "i grab the book", "The book is still warm from being sat on.", _find("Borin", "Soup book"))
    scene("Sol", "lets take a break and eat the soup", "The soup is grey, but good.", Call("game_rest"))
    # A refused call: he has no such thing.
    wrong = ["The crowbar bites into the crate.", Call("game_use_item", {"hero": "Tam", "item": "crowbar"})]
    scene("Tam", "i open the crate with my crowbar", "There is no crowbar in Tam's pack.", first=[wrong])
    give = Call("game_give_item", {"hero": "Mira", "item": "Tower key", "to": "Tam"})
    scene("Mira", "i give tam the key", "The key changes hands.", give)
    done = Call("game_file_quest", {"title": "Return the soup book", "status": "done"})
    scene("Borin", "i bring quill his book", "Quill all but smiles.", _find("Borin", "Soup book", -1), done)
    luck = [Call("game_master_roll", {"purpose": "does the noise carry", "dice": "1d6"})]
    scene("Tam", "i kick the chandelier lol", "The clang climbs the stairs, and wings rustle.", first=[luck])


def _bell(table):
    scene = table.scene
    unlock = [Call("game_door", {"action": "unlock", "by": "Tam", "at": "J7"})]
    scene("Tam", "i unlock the north door", "A troll lies curled around the bell, snoring.", first=[unlock])
    table.check("Mira", "i sneak closer", "sneak up to the bell", "agility", "One huge eye opens.")
    scene("Sol", "hi sorry, why did u take it", "Morra yawns that she has not slept in eleven years.")
    table.check("Sol", "what if it only rings once a day", "make her an offer", "heart", "Morra thinks it over.")
    deal = {"fact": "The bell rings once a day, and Morra may sleep in the mill.", "keywords": "Morra, bell, mill"}
    scene("Borin", "and u can live in the mill", "Morra holds out a mossy hand.", Call("game_settle", deal))


def _chat(table, hero):
    table.scene(hero, "i ask the others what we tell the mayor", "The mayor will want a speech out of this.")


def _look(table, hero):
    table.scene(hero, "i take a last look at the bell", "The bell is stuffed with socks, none of which match.")


def _pocket(table, hero):
    table.scene(hero, "i pick up a sock as a souvenir", "It is the size of a tent.", _find(hero, "Troll sock"))


def _haul(table, hero):
    purpose = ("lift the bell", "tie a sling", "clear rubble", "roll a log")[list(HEROES).index(hero)]
    table.check(hero, f"i try to {purpose}", purpose, "might", "The bell hums to itself.")


_WALK_HOME = (_look, _haul, _chat, _pocket, _look)


def _fight(table, hero, *foes, moves):
    """After these moves, each hero presses the attack button."""
    start = Call("game_start_fight", {"foes": [{"name": name, "hp": 12, "guard": 11} for name in foes]})
    table.scene(hero, "i attack!!", f"{' and '.join(foes)} are upon you at once.", start)
    for move in itertools.chain(moves, itertools.repeat(_press)):
        if not table.fight:
            return
        move(table)


def _press(table):
    table.attack()


def _typed_attack(table):
    table.say(table.on_turn, f"i hit the {table.foe.lower()}")


def _early_press(table):
    table.press(_last_hero(table), f"⚔️ {table.foe}")


def _early_words(table):
    hero, words = _last_hero(table), "when its my turn i yell at them to distract them"
    table.scene(hero, words, f"{hero} takes a deep breath.", Call("game_act", {"who": hero, "other": words}))


def _wordy_attack(table):
    """Code cannot read this one."""
    hero, strike = table.on_turn, Call("game_act", {"who": table.on_turn, "target": table.foe})
    table.scene(hero, "the ugly one is gonna regret that", f"{hero} wades in.", strike)


def _free_action(table):
    hero, shove = table.on_turn, Call("game_update", {"changes": [{"who": table.foe, "add": "dazed"}]})
    done = Call("game_next_turn", {"done": hero})
    table.check(hero, "i roll the chandelier at them", "roll the chandelier", "might", "Glass flies.", shove, done)


def _last_hero(table):
    return [name for name in table.fight["order"] if name in HEROES][-1]


def _behind_door(table, hero, action, at, opening):
    """What lies behind it is out of sight, so the call comes first."""
    table.scene(hero, action, opening, first=[[Call("game_door", {"action": "open", "by": hero, "at": at})]])


def _move(hero, to, **more):
    return Call("game_move", {"who": [hero], "to": to, **more})


def _find(hero, item, count=1):
    return Call("game_update", {"changes": [{"who": hero, "item": item, "count": count}]})
