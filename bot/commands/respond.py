"""The ways to answer an interaction."""

from collections.abc import Sequence

import discord
from discord.utils import MISSING

from bot.commands import wire
from bot.commands.context import Interaction, asker_of, services_of
from bot.commands.deadline import defer, take_over
from bot.errors import Refusal
from bot.presenters.game.recording import rows_with_record
from bot.presenters.refusals import present_ready
from bot.presenters.reply import Form, Reply, Row


async def send(interaction: Interaction, reply: Reply, private: bool = False) -> None:
    """A new message: the first response, the end of a "thinking" deferral, or a follow-up."""
    await take_over(interaction)
    response = interaction.response
    if response.type is discord.InteractionResponseType.deferred_channel_message and "filled" not in interaction.extras:
        if private or "thinking_privately" not in interaction.extras:
            await replace(interaction, reply)
            return
        await replace(interaction, present_ready(asker_of(interaction)[1]))  # a deferral's privacy cannot change
    post = interaction.followup.send if response.is_done() else response.send_message
    view = wire.View(rows) if (rows := _rows(interaction, reply)) else MISSING
    await post(embeds=wire.embeds(reply), view=view, files=wire.files(reply) or MISSING, ephemeral=private)


async def replace(interaction: Interaction, reply: Reply) -> None:
    """Redraw the message that was pressed or, once the interaction is answered, its own message."""
    await take_over(interaction)
    edit = interaction.edit_original_response if interaction.response.is_done() else interaction.response.edit_message
    await edit(embeds=wire.embeds(reply), view=wire.View(_rows(interaction, reply)), attachments=wire.files(reply))
    interaction.extras["filled"] = True


async def replace_rows(interaction: Interaction, rows: Sequence[Row]) -> None:
    """Change only the buttons of the message that was pressed. Done as a first response, it can lose the pictures."""
    await defer(interaction)
    await interaction.edit_original_response(view=wire.View(rows))


async def update(interaction: Interaction, reply: Reply) -> None:
    """A press on a calculator: its asker sees it change in place, and anyone else is answered privately."""
    message = interaction.message
    if message and (message.flags.ephemeral or _asker_id(message) in (None, interaction.user.id)):
        await replace(interaction, reply)
    else:
        await send(interaction, reply, private=True)


async def show_form(interaction: Interaction, form: Form) -> None:
    await take_over(interaction)
    if interaction.response.is_done():  # deferred meanwhile, and a form can only be a first response
        raise Refusal("press_again")
    await interaction.response.send_modal(wire.Modal(form))


def _rows(interaction: Interaction, reply: Reply) -> Sequence[Row]:
    if reply.worth and (
        game := services_of(interaction).games.open_in(interaction.guild_id, interaction.channel_id or 0)
    ):
        return rows_with_record(asker_of(interaction)[1], game, reply)
    return reply.rows


def _asker_id(message: discord.Message) -> int | None:
    return message.interaction_metadata.user.id if message.interaction_metadata else None
