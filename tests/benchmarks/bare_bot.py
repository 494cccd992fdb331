"""The yardstick: a discord.py bot that sends a constant embed."""

import os

import discord

client = discord.Client(intents=discord.Intents(guilds=True))
tree = discord.app_commands.CommandTree(client)
EMBED = discord.Embed(title="2,250", description="A constant reply")


@tree.command(description="Send a constant embed")
async def bare(interaction: discord.Interaction):
    await interaction.response.send_message(embed=EMBED)


@client.event
async def setup_hook():
    await tree.sync()


if __name__ == "__main__":
    client.run(os.environ["DISCORD_TOKEN"], log_handler=None)
