"""Discord's own description of its API, as a check on what the bot sends."""

import json
import re

from jsonschema import Draft202012Validator

_CALLBACKS = {
    4: "CreateMessageInteractionCallbackRequest",
    5: "CreateMessageInteractionCallbackRequest",
    6: "UpdateMessageInteractionCallbackRequest",
    7: "UpdateMessageInteractionCallbackRequest",
    8: "ApplicationCommandAutocompleteCallbackRequest",
    9: "ModalInteractionCallbackRequest",
}
_OTHERS = {
    r"POST /webhooks/\w+/[\w-]+": "IncomingWebhookRequestPartial",
    r"PATCH /webhooks/.*": "IncomingWebhookUpdateRequestPartial",
    r"POST /channels/\d+/messages": "MessageCreateRequest",
    r"PATCH /channels/.*": "MessageEditRequestPartial",
}


class OpenApi:
    def __init__(self, file):
        self.components = json.loads(file.read_text("utf-8"))["components"]

    def faults(self, name, body):
        schema = {"$ref": f"#/components/schemas/{name}", "components": self.components}
        return [error.message[:400] for error in Draft202012Validator(schema).iter_errors(body)]

    def call_faults(self, call):
        # Discord's docs number new attachments 0, 1…, as discord.py does. The description has only string ids.
        for attachment in (call.body.get("data") or call.body).get("attachments", ()):
            attachment["id"] = str(attachment["id"])
        if call.path.endswith("/callback"):
            return self.faults(_CALLBACKS[call.body["type"]], call.body)
        names = [name for pattern, name in _OTHERS.items() if re.fullmatch(pattern, f"{call.method} {call.path}")]
        return self.faults(names[0], call.body) if names else []
