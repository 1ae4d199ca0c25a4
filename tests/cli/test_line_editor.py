"""History, editing and completion at a terminal, and the state that it is left in."""

import os
import shlex
import shutil
import signal
import sys
from pathlib import Path

import pytest

from tests.support.processes import COMMAND, PATIENCE, JsonPlayer
from tests.support.terminal import at_a_terminal, running

UP, DOWN, LEFT, RIGHT = "\x1b[A", "\x1b[B", "\x1b[D", "\x1b[C"
CTRL_C, CTRL_D, CTRL_U, CTRL_Z = "\x03", "\x04", "\x15", "\x1a"
HOST = "host", "--name", "Ann", "--port", "0"


def with_change(code, *arguments):
    """The command, after some Python."""
    main = "from p2pfish.cli.main import main\nsys.exit(main())"
    return [sys.executable, "-c", f"import sys\n{code}\n{main}", *arguments]


def test_lines_are_recalled_edited_and_pasted_and_never_stored():
    with at_a_terminal(*HOST) as (terminal, process):
        terminal.shows("p2pfish join")
        terminal.type("say first\rsay second\n")
        terminal.shows("> say second\n(.*\n)?Ann says: second")
        terminal.type(f"{UP}{UP}{UP}{DOWN}{LEFT * 7}{RIGHT}my \r")
        terminal.shows("Ann says: my second")
        terminal.type("\x1b[200~say pasted\x03\nsay ha\x1b[201~")
        terminal.shows("Ann says: pasted\n> say ha\n")
        terminal.type(f"{CTRL_U}help\r")
        terminal.shows("Tab, Up +complete")
        terminal.type("qu\t\r")
        terminal.shows("You have left the table")
        assert (process.wait(PATIENCE), terminal.is_restored) == (0, True)
    files = (path for path in Path(os.environ["P2PFISH_HOME"]).rglob("*") if path.is_file())
    assert not any(b"say first" in path.read_bytes() for path in files)


@pytest.mark.thorough
def test_a_half_typed_line_outlasts_news_and_the_deal_and_a_name_completes_as_text():
    name = "<b>[red]Zoë"
    with at_a_terminal(*HOST, "--open", "--seats", "3") as (terminal, process):
        address = terminal.shows(r"p2pfish join (127\S+)")[1]
        terminal.type(f"say hllo {LEFT * 4}")
        with JsonPlayer("join", address, "--name", name) as zoe:
            terminal.shows("Waiting for 1 more player…\n> say hllo(\n|$)")
            with JsonPlayer("join", address, "--name", "Cy"):
                terminal.shows("(?s)Your hand.*\n> say hllo\n$")
                terminal.type(f"e{RIGHT * 4}\t")
                terminal.shows(r"\n> say hello Ann\n +Ann +<b>\[red]Zoë +Cy$")
                terminal.type("\t\r")
                assert zoe.next("chat")["text"] == f"hello {name}"
                terminal.type(f"half{CTRL_C}")
                terminal.shows("The game is saved")
                assert (process.wait(PATIENCE), terminal.is_restored) == (130, True)


@pytest.mark.thorough
def test_an_ask_is_made_with_tab_and_ctrl_d_saves_the_game():
    with at_a_terminal(*HOST, "--bots", "1") as (terminal, process):
        terminal.shows("Your turn")
        terminal.type("min\tgive me your \t")
        rank = terminal.shows(r"> Minnow give me your (\w+)")[1]
        terminal.type("\r")
        terminal.shows(f"You ask Minnow for {rank}")
        terminal.type(f"half{CTRL_D}")
        terminal.shows("The game is saved")
        assert (process.wait(PATIENCE), terminal.is_restored) == (4, True)


def test_no_completion_can_send_the_terminal_a_control_sequence():
    code = "from p2pfish.ui.text.typed_lines import TypedLines\n"
    code += r"TypedLines.complete = lambda *_: (0, ['a\x1b]0;title\x07', 'b\x9b2J\n'])"
    with running(with_change(code, *HOST)) as (terminal, _):
        terminal.shows("p2pfish join")
        terminal.type("\t")
        terminal.shows(r"> a\?]0;title\?\n +a\?]0;title\? +b\?2J\?")


@pytest.mark.sample(1)
@pytest.mark.parametrize("ending", ["an error", "an error in completion", "a signal"])
def test_the_terminal_is_restored_after(ending):
    code = "from p2pfish.ui.text.typed_lines import TypedLines\nTypedLines._take = TypedLines.complete = None"
    with running(with_change(code, *HOST, "--bots", "1")) as (terminal, process):
        terminal.shows("Your hand")
        assert not terminal.is_restored
        if ending == "a signal":
            process.send_signal(signal.SIGTERM)
        else:
            terminal.type("\r" if ending == "an error" else "\t")
        terminal.shows("Interrupted" if ending == "a signal" else "TypeError")
        assert (process.wait(PATIENCE), terminal.is_restored) == (130 if ending == "a signal" else 1, True)


def test_a_script_may_write_its_lines_and_its_ctrl_d_before_anything_is_shown():
    with at_a_terminal(*HOST) as (terminal, process):
        terminal.type(f"xyzzy\n{CTRL_D}")
        terminal.shows("(?s)hasn't started yet.*You have left the table")
        assert (process.wait(PATIENCE), terminal.is_restored) == (0, True)


def test_a_dumb_terminal_is_plain_and_does_without_the_library():
    with running(with_change("sys.modules['prompt_toolkit'] = None", *HOST), TERM="dumb") as (
        terminal,
        process,
    ):
        terminal.shows("p2pfish join")
        terminal.type("quit\n")
        terminal.shows("You have left the table")
        assert (process.wait(PATIENCE), b"\x1b" in terminal.received) == (0, False)


def in_a_shell():
    """dash, unlike bash, leaves the terminal's modes as a job has left them."""
    if not (dash := shutil.which("dash")):
        pytest.skip("needs dash")
    code = "import fcntl, os, sys, termios; os.setsid(); fcntl.ioctl(0, termios.TIOCSCTTY, 0)"
    return running(
        [sys.executable, "-c", f"{code}; os.execv(sys.argv[1], sys.argv[1:])", dash, "-i"], PS1="$ "
    )


@pytest.mark.thorough
def test_ctrl_z_gives_the_terminal_back_and_the_line_is_there_after_fg():
    with in_a_shell() as (terminal, _):
        terminal.type(shlex.join([*COMMAND, *HOST, "--bots", "1"]) + "\n")
        terminal.shows("Your hand")
        terminal.type(f"half{CTRL_Z}")
        terminal.shows("Stopped")
        assert terminal.is_restored
        terminal.type("fg\n")
        terminal.shows("(?s)^Go Fish.*Your hand.*\n> half\n$")
        terminal.type(CTRL_Z)
        terminal.shows("Stopped")
        terminal.type("kill %1; bg; wait %1; echo status $?\n")
        terminal.shows("(?s)The game is saved.*status 130")
        assert terminal.is_restored


@pytest.mark.thorough
def test_a_background_job_leaves_the_terminal_to_the_shell_until_fg():
    with in_a_shell() as (terminal, _):
        terminal.type(shlex.join([*COMMAND, *HOST, "--autoplay"]) + " &\n")
        terminal.shows("p2pfish join")
        terminal.type("echo sum $((40 + 2))\n")
        terminal.shows("sum 42")
        assert (terminal.is_restored, b"\n> " in terminal.received) == (True, False)
        terminal.type("fg\n")
        terminal.shows(r"\n>\s*$")
        terminal.type("qu\t\r")
        terminal.shows("You have left the table")
