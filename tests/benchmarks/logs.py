"""Rescoring a folder in both systems, beside `xml.etree` and `mahjong` scoring it conventionally.

python -m tests.benchmarks.logs [FOLDER]

The folder holds real mjlogs, and defaults to `logs` in SEIGO_TEST_DATA.
"""

import gzip
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import redirect_stderr, redirect_stdout, suppress
from functools import partial
from pathlib import Path
from xml.etree import ElementTree

import psutil
from mahjong.constants import EAST
from mahjong.hand_calculating.hand import HandCalculator
from mahjong.hand_calculating.hand_config import HandConfig, OptionalRules
from mahjong.meld import Meld

from bot.batch import rescore_files
from bot.phrases import Language

FILES = 1000
FLAGS = {
    1: "riichi",
    2: "ippatsu",
    3: "chankan",
    4: "rinshan",
    5: "haitei",
    6: "houtei",
    21: "daburu_riichi",
    37: "tenhou",
    38: "chiihou",
}


def numbers(tag, name):
    return [int(each) for each in tag.get(name, "").split(",") if each]


def meld(code):
    if code & 4:
        suit, low = divmod((code >> 10) // 3, 7)
        return Meld(Meld.CHI, [4 * (9 * suit + low + step) + (code >> 3 + 2 * step & 3) for step in range(3)])
    if code & 24:
        tiles = [(code >> 9) // 3 * 4 + copy for copy in range(4) if code & 16 or copy != code >> 5 & 3]
        return Meld(Meld.PON if code & 8 else Meld.KAN, tiles)
    return Meld(Meld.KAN, [(code >> 10) * 4 + copy for copy in range(4)], opened=bool(code & 3))


def library_han(tag, deal, kind):
    players, codes = 3 if kind & 16 else 4, numbers(tag, "m")
    melds = [meld(code) for code in codes if code & 60 != 32]
    told = [*numbers(tag, "yaku")[::2], *numbers(tag, "yakuman")]
    config = HandConfig(
        is_tsumo=tag.get("who") == tag.get("fromWho"),
        player_wind=EAST + (int(tag.get("who")) - deal % 4) % players,
        round_wind=EAST + deal // 4,
        num_nuki_dora=len(codes) - len(melds),
        options=OptionalRules(has_open_tanyao=not kind & 4, has_aka_dora=not kind & 2, is_three_player=players == 3),
        **{f"is_{FLAGS[each]}": True for each in told if each in FLAGS},
    )
    tiles = numbers(tag, "hai") + [tile for each in melds for tile in each.tiles]
    dora, ura = numbers(tag, "doraHai"), numbers(tag, "doraHaiUra")
    result = HandCalculator.estimate_hand_value(
        tiles, int(tag.get("machi")), melds, dora, config, ura_dora_indicators=ura
    )
    assert not result.error, result.error
    return result.han


def with_libraries(folder):
    for path in sorted(Path(folder).iterdir()):
        data = path.read_bytes()
        for tag in ElementTree.fromstring(gzip.decompress(data) if data[0] == 0x1F else data):
            if tag.tag == "GO":
                kind = int(tag.get("type"))
            elif tag.tag == "INIT":
                deal = numbers(tag, "seed")[0]
            elif tag.tag == "AGARI":
                library_han(tag, deal, kind)


def with_the_bot(folder, processes=None):
    with open(os.devnull, "w") as nowhere, redirect_stdout(nowhere), redirect_stderr(nowhere):
        assert rescore_files([folder], True, Language.EN, processes)


def linked(files, count, folder):
    for number in range(count):
        Path(folder, f"{number}.mjlog").symlink_to(files[number % len(files)].absolute())


def peak_megabytes(folder):
    command = [sys.executable, "-m", "bot", "log", "--json", folder]
    process, peak = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL), 0
    while process.poll() is None:
        time.sleep(0.05)
        with suppress(psutil.Error):
            peak = max(peak, *[each.memory_info().rss for each in (process, *process.children())])
    return peak / 2**20


def main(source):
    files = sorted(Path(source).glob("*.mjlog"))
    contestants = {
        "libraries": with_libraries,
        "one process": partial(with_the_bot, processes=1),
        "as run": with_the_bot,
    }
    times = {name: [] for name in contestants}
    with tempfile.TemporaryDirectory() as folder:
        linked(files, FILES, folder)
        for _ in range(7):
            for name, contestant in contestants.items():
                began = time.perf_counter()
                contestant(folder)
                times[name].append((time.perf_counter() - began) / FILES)
    medians = {name: statistics.median(seconds) for name, seconds in times.items()}
    for name, seconds in medians.items():
        print(f"{name:<12}{seconds * 1000:6.2f} ms a log, {medians['libraries'] / seconds:.2f} times as fast")
    for count in (1_000, 6_000, 30_000):
        with tempfile.TemporaryDirectory() as folder:
            linked(files, count, folder)
            print(f"{count:>6,} files: at most {peak_megabytes(folder):.1f} MiB in any one process")


if __name__ == "__main__":
    folders = sys.argv[1:] or [Path(data, "logs") for data in [os.environ.get("SEIGO_TEST_DATA")] if data]
    main(folders[0]) if folders else print("Skipped: name a folder of logs, or set SEIGO_TEST_DATA")
