"""Run a module with discord.py pointed at a stand-in: `python -m tests.support.loopback URL MODULE ARGS`."""

import runpy
import sys

import discord
import yarl

if __name__ == "__main__":
    _, url, module, *arguments = sys.argv
    assert yarl.URL(url).host == "127.0.0.1"
    # As the console's `pointed_at` does, without loading the console into a process whose memory is measured.
    discord.http.Route.BASE = discord.Asset.BASE = url
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(url).with_scheme("ws") / "gateway"
    sys.argv = [module, *arguments]
    runpy.run_module(module, run_name="__main__")
