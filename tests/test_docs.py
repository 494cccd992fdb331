import re
import subprocess
import sys

import pytest

from bot.errors import Refusal
from bot.notation.tiles import hand_from
from bot.scoring import Case, Han, Who, Win, pay
from tests.support.processes import ROOT

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_ci_calls_the_readmes_test_command():
    for readme in ("README.md", "README.ja.md"):
        [command] = re.findall(r"(?m)^python3 .*pytest$", (ROOT / readme).read_text("utf-8"))
        assert command in (ROOT / ".ci/run").read_text("utf-8")


def test_the_library_does_not_load_discord():
    code = "import sys, bot.scoring, bot.notation.tiles; sys.exit('discord' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: pay(Han(halves=1), Case(Who.KO, Win.RON)), Refusal, "han_too_small"),
        (lambda: Case("ko", "ron"), ValueError, "needs a Who"),
        (lambda: Case(Who.KO, Win.RON, players=5), ValueError, "3 or 4"),
        (lambda: hand_from("234m234p55s88s+8s kan1111z"), Refusal, "kan_unsaid"),
        (lambda: hand_from("11111m234p567s78s+9s"), Refusal, "fifth_copy"),
    ],
)
def test_the_library_refuses_what_has_no_answer(call, error, cause):
    with pytest.raises(error, match=cause):
        call()
