import sys

import pytest

from p2pfish.app.shell import quoted


@pytest.mark.parametrize(
    ("platform", "word", "pasted"),
    [
        ("darwin", "[fe80::1]:80", "'[fe80::1]:80'"),
        ("linux", "192.0.2.5:80", "192.0.2.5:80"),
        ("win32", "Zoë", "Zoë"),
        ("win32", "Ann & Bo", '"Ann & Bo"'),
        ("win32", r"C:\games\a.p2pfish", r"C:\games\a.p2pfish"),
    ],
)
def test_a_word_is_quoted_for_the_systems_shell(monkeypatch, platform, word, pasted):
    monkeypatch.setattr(sys, "platform", platform)
    assert quoted(word) == pasted
