"""An evening in German, as three friends type it, played with the real tools."""

import itertools

from satchel.common.tools.calls import Caller
from satchel.toolservers.game.games import Games
from tests.support.game_tools import BEN, EVA, GROUP, TIM, master, player

USERS = {"Knut": TIM, "Mira": EVA, "Jule": BEN}
_turns = itertools.count(1)


class Table:
    def __init__(self, runtime, call, chat=GROUP):
        self.games, self.call, self.chat = Games(runtime), call, chat

    @property
    def campaign(self):
        return self.games.campaigns.in_chat(self.chat)

    def read(self, kind):
        return self.games.state.read(self.campaign, kind)

    async def command(self, tool, user=TIM, via="command", **arguments):
        shown = await self.call(tool, player(user, via, self.chat), **arguments)
        assert shown.status == "ok", shown.text
        return shown

    async def open(self, campaign=""):
        shown = await self.command("open_night", campaign=campaign)
        for name, user in USERS.items():
            await self.command("join", user, name=name)
        return shown

    async def scene(self, *steps):
        """A string with a hero's name in front is an action, a pair a call, and the last string the narration."""
        night, turn = self.games.campaigns.tonight(self.campaign), f"turn:{next(_turns)}"
        for number, step in enumerate(steps):
            if isinstance(step, tuple):
                caller = Caller.of(master(*USERS.values(), chat=self.chat), key=f"{turn}:{number}")
                shown = await self.call(step[0], caller, **step[1])
                assert shown.status == "ok", shown.outcome.text
            elif (said := step.partition(": "))[0] in USERS:
                self.games.chronicle.add(night, f"said:{turn}:{number}", "action", said[2], speaker=said[0])
            else:
                self.games.chronicle.add(night, f"{turn}:narration", "narration", step)
        return f"{turn}:narration"

    async def skip(self, scene):
        return (await self.command("skip_scene", EVA, "button", scene=scene)).text


def update(who, **change):
    return "update", {"changes": [{"who": who, **change}]}


def quest(title, status):
    return "file_quest", {"title": title, "status": status}


def fight(*names):
    return "start_fight", {"foes": [{"name": name, "hp": 30, "agility": 0} for name in names]}


async def play_evening(table):
    scene = table.scene
    await scene(
        "Mira: ok wir gehn erstmal in die taverne",
        "Knut: ich bestell ne suppe lol",
        "Regen trommelt auf das Dach der Taverne. Hinter dem Tresen poliert die Wirtin Olga einen Krug, der längst "
        "sauber ist, und schiebt Knut wortlos eine Suppe hin. Niemand im Raum sieht zum Fenster.",
    )
    await scene(
        "Jule: ich frag olga was hier los is",
        "Knut: digga die suppe 😂😂",
        quest("Das Licht in der Mühle", "open"),
        "Olga senkt die Stimme. „Seit drei Nächten brennt Licht in der alten Mühle. Und seit drei Nächten ist der "
        "Müller fort.“ Sie legt einen rostigen Schlüssel auf den Tresen.",
    )
    await scene(
        'Mira: ich sag "was springt für uns raus?"',
        "Knut: wie viel lp hab ich eig",
        update("Mira", item="Rostiger Schlüssel"),
        "„Freie Suppe bis zum Frühling“, knurrt Olga. Mira steckt den Schlüssel ein, bevor jemand widersprechen kann.",
    )
    await scene(
        "Knut: ich klau die kasse xD",
        update("Knut", item="Gold", count=100),
        "Knut greift über den Tresen und hat plötzlich hundert Goldstücke in der Hand.",
    )
    await table.command("undo", EVA)
    await scene(
        "Jule: jule zieht die kapuze über und geht vor",
        "Der Weg führt am Bach entlang, durch nasses Schilf. Dann steht sie vor euch, schwarz gegen den Himmel: die "
        "Mühle. Ihr Rad dreht sich **rückwärts**.",
    )
    await scene(
        "Mira: ich schleich zur tür und guck ob da jmd is",
        "Knut: ich geh nach F5",
        "Durch einen Spalt in der Tür sieht Mira zwei Goblins, die Mehl in Säcke schaufeln. Einer trägt die Mütze "
        "des Müllers.",
    )
    await table.skip(await scene("Jule: ich guck nach oben", update("Jule", hp=-2), "Spinnen quellen aus dem Gebälk."))
    await scene(
        "Knut: ICH TRETE DIE TÜR EIN",
        fight("Goblin 1", "Goblin 2"),
        "Die Tür fliegt aus den Angeln. Mehl stiebt auf, und aus der weißen Wolke springen die Goblins, die Schaufeln "
        "hoch erhoben.",
    )
    await scene(
        "Knut: ich hau den gobbo lol",
        "Jule: ich werf dem andern nen sack an den kopf",
        update("Goblin 1", hp=-30),
        update("Goblin 2", hp=-30),
        "Knuts Schwert trifft die Schaufel so hart, dass der Goblin dahinter in den Trog kippt. Der zweite dreht sich "
        "um, gerade rechtzeitig für Jules Sack. Dann ist es still, und es schneit Mehl.",
    )
    await scene(
        "Mira: gibts hier ne falltür oder so",
        "Unter dem Trog findet Mira einen eisernen Ring. Von unten klopft es, dreimal, sehr höflich.",
    )
    await scene(
        "Mira: ich probier den schlüssel",
        "Mira: aber vorsichtig",
        update("Jule", item="Silberdolch"),
        quest("Das Licht in der Mühle", "done"),
        "Das Schloss gibt nach. Der Müller blinzelt herauf, weiß von Kopf bis Fuß. „Ich dachte schon, es kommt "
        "keiner“, sagt er und drückt Jule seinen Silberdolch in die Hand.\n\nDraußen bleibt das Rad stehen. Und "
        "dann, ganz langsam, dreht es sich wieder richtig herum.",
    )
