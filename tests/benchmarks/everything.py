"""Every slash command, button and autocomplete beside the bare bot: `python -m tests.benchmarks.everything`.

Commands and autocompletes come from the bot's definitions, and buttons are found by pressing what comes back, so a new
one is timed or else named as missed.
"""

import asyncio
import re
import tempfile
from collections import deque
from pathlib import Path

from bot.client import SeigoBot
from bot.commands.router import _HANDLERS
from bot.console.limits import MEMBER_MENU
from bot.console.payloads import snowflake
from bot.presenters.actions import unpack
from tests.benchmarks.game import WINS
from tests.benchmarks.harness import asking, bare_bot, connected, race, report, suggesting, timed
from tests.load.club import every_command
from tests.support.games import START
from tests.support.logs import mjlog

ROUNDS, DEEPEST = 9, 6
SCORES = "scores:Aki 42,250 Ben 30000 Chie 18750 Dai 9000"
SHORT, LONG = [START, *WINS], [START, *WINS * 99]
SEASON = [f"/settle {SCORES} save:true", *SHORT, "/game end"]
CROWDED = [
    line
    for n in range(30)
    for line in (START.replace("Chie", f"C{n}").replace("Dai", f"Dai{n}"), "/game draw", "/game end")
]
BIG_HAND = (
    "1z+1z ankan2222z ankan3333z ankan4444z ankan0555p indicators:12345s ura:12345m extras:riichi win:ron seat:east"
)

# Each scene's last line is timed. The lines before it set it up, in a server of its own.
SMALL = [
    *(["/seigo han:2.5 who:ko win:ron"], ["/classic han:3 fu:40 who:ko win:ron"], ["/convert han:3 fu:40"]),
    *(["/yaku text:メンタンピン ドラ1 who:ko win:ron"], ["/yaku"], ["/table"], ["/help"], ["/club"], ["/forget"]),
    *(["/hand tiles:234m55p22234s+5s pon777z win:ron seat:south"], [START], [f"/settle {SCORES}"]),
    *(["/learn"], ["/quiz topic:payment"], ["/quiz race:true"], ["/progress"], ["/term word:符"], ["/log file:small"]),
    *([*SHORT, line] for line in (WINS[0], "/game draw tenpai:Aki", "/game chombo player:Ben", "/game undo", START)),
    *([*SHORT, line] for line in ("/game adjust player:Aki to:Ben points:1000", "/game edit", "/game status")),
    *([*SHORT, line] for line in ("/game end", "/game abandon", "/need player:Ben", "/seigo han:2 who:ko win:ron")),
    *([*SEASON, line] for line in ("/history", "/ranking", "/stats", "/export", "/link guest:Chie member:@Chie")),
    [SEASON[0], "/history"],
    [SEASON[0], SEASON[0]],
    [*SEASON, "/link guest:Chie member:@Chie", "/unlink name:Chie"],
]
LARGE = [
    *(["/seigo han:1.5 honba:99 display:substitute"], ["/classic han:2"], ["/convert han:12"], ["/table kind:compare"]),
    *(["/yaku text:" + "リーチ " * 120], [f"/hand tiles:{BIG_HAND}"], ["/hand tiles:1112345678999p"]),
    *(["/hand tiles:147m258p369s12345z"], ["/quiz topic:hand"], ["/term word:sanankou"], ["/log file:large"]),
    *([f"/need {SCORES} system:classic"], ["/club preset:mahjong-soul uma:10-30 time_zone:Europe/Paris"]),
    *([*LONG, line] for line in (WINS[0], "/game undo", "/game edit", "/game end")),
    *([*CROWDED, line] for line in ("/history", "/ranking", "/stats", "/export format:json")),
]


def leaves(definitions):
    return [("/" + " ".join(words), options) for words, options in every_command(definitions)]


def newcomer(member):
    return member.but(name="Aki", server=snowflake(), channel=snowflake())


def step_event(member, exchange, step):
    """A step is a line to type, the place of a control to press, or None to submit the open form."""
    if isinstance(step, str):
        return member.command_event(step)
    if step is None:
        return member.submit_event(exchange, *["2"] * len(exchange.form["components"]))
    message, control = controls_of(exchange)[step % len(controls_of(exchange))]
    if control.component["type"] == MEMBER_MENU:
        return member.pick_event(message, control, "Ben")
    return member.press_event(message, control)


def controls_of(exchange):
    return [(message, each) for message in exchange.messages for each in message.controls]


async def replay(member, steps):
    """The last step's seconds and exchange."""
    member, exchange = newcomer(member), None
    for step in steps:
        if not isinstance(step, str) and not (exchange.form if step is None else controls_of(exchange)):
            break  # a question drawn at random went another way this time
        seconds, exchange = await timed(member, step_event(member, exchange, step))
        if not isinstance(step, str):
            await asyncio.sleep(0.02)  # for a follow-up, such as the scoreboard after a receipt
    return seconds, exchange


def replaying(member, steps):
    async def turn(_):
        return (await replay(member, steps))[0]

    return turn


def next_steps(exchange):
    """Each step that can follow, with the name of its action."""
    if exchange.form:
        yield None, type(unpack(exchange.form["custom_id"])).__name__ + " (form)"
    for place, (_, control) in enumerate(controls_of(exchange)):
        is_action = control.component["custom_id"].startswith("menu")
        yield place, type(unpack(control.option["value"] if is_action else control.component["custom_id"])).__name__


async def button_paths(member):
    """The shortest way to press each kind of button. A screen is explored once, by its first and last of each kind."""
    found, seen, queue = {}, set(), deque((scene, 0) for scene in SMALL)
    while queue:
        steps, depth = queue.popleft()
        exchange = (await replay(member, steps))[1]
        following = list(next_steps(exchange))
        screen = (
            frozenset(name for _, name in following),
            re.sub(r"[\d,.]+", "", "".join(m.title for m in exchange.messages)),
        )
        if screen in seen or depth == DEEPEST:
            continue
        seen.add(screen)
        for name, step in {*{n: s for s, n in following}.items(), *{n: s for s, n in reversed(following)}.items()}:
            found.setdefault(name, [*steps, step])
            queue.append(([*steps, step], depth + 1))
    return found


async def autocompletes(member):
    member = newcomer(member)
    for line in [*CROWDED, *LONG]:
        await member.ask(line)
    return {
        f"{name} {option['name']}: {size}": suggesting(member, [f"{name} {option['name']}:{text}"])
        for name, options in leaves(member.discord.commands)
        for option in options
        if option.get("autocomplete")
        for size, text in (("empty", ""), ("long", "riichi tanyao Aki, " * 5 + "do"))
    }


async def main():
    SeigoBot(services=None)  # imports every action, so that a button can be named
    with tempfile.TemporaryDirectory() as folder:
        for scenes, name, padding in ((SMALL, "small", 0), (LARGE, "large", 2_000_000)):
            Path(folder, name).write_bytes(mjlog() + b" " * padding)
            scenes[scenes.index([f"/log file:{name}"])] = [f"/log file:{Path(folder, name)}"]
        async with bare_bot() as bare, connected() as ours:
            member = ours.member
            buttons = await button_paths(member)
            groups = {
                "Small inputs": {f"{len(each) - 1:>3} then {each[-1][:34]}": replaying(member, each) for each in SMALL},
                "Large inputs": {f"{len(each) - 1:>3} then {each[-1][:34]}": replaying(member, each) for each in LARGE},
                "Buttons": {name: replaying(member, steps) for name, steps in sorted(buttons.items())},
                "Autocomplete": await autocompletes(member),
            }
            for heading, contestants in groups.items():
                print(f"\n{heading}")
                report(await race({"bare": asking(bare.member, ["/bare"])} | contestants, ROUNDS, 1), "bare")
            commands = [name for name, _ in leaves(member.discord.commands)]
    missed = [name for name in commands if not any(scene[-1].startswith(name) for scene in SMALL)]
    missed += [kind.__name__ for kind in _HANDLERS if not any(n.split()[0] == kind.__name__ for n in buttons)]
    print("\nNot timed:", ", ".join(missed) or "nothing")


if __name__ == "__main__":
    asyncio.run(main())
