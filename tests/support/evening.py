"""An evening under simcord, in which each person taps the newest card, their sheet or the GM panel."""

from .simulated import text


class Evening:
    def __init__(self, server):
        self.server = server
        self.players = {"Ada": server.ana, "Bo": server.ben, "Cy": server.cal, "Dee": server.dot, "GM": server.gm}
        self.private = {}
        self.card = None

    async def tap(self, who, label, *dice, on=None, **answers):
        """On the newest public card, unless another is given. With answers, it opens a form and submits it."""
        server, member = self.server, self.players[who]
        server.dice(*dice)
        answer = await server.press(member, on or self.card, label)
        if answers:
            answer = await server.submit(member, **answers)
        assert not answer.ephemeral or answer.embeds, answer.content
        if answer.ephemeral:
            self.private[who] = answer
        else:
            self.card = answer
        return text(answer)

    async def own(self, who, label, *dice, **answers):
        """On their sheet, or the GM's panel."""
        return await self.tap(who, label, *dice, on=self.private[who], **answers)

    async def in_secret(self, label, *dice, **answers):
        """On the GM's panel, for an action that answers with a private card of its own. Returns that card."""
        panel = self.private["GM"]
        await self.own("GM", label, *dice, **answers)
        answer, self.private["GM"] = self.private["GM"], panel
        return answer

    async def sit_down(self, rules, stats):
        welcome = await self.server.slash(self.server.gm, "start")
        await self.tap("GM", rules, on=welcome)
        for name in ("Ada", "Bo", "Cy", "Dee"):
            await self.tap(name, "Join", on=welcome, name=name, stats=stats)
            await self.tap(name, "My sheet")
        self.private["GM"] = await self.server.slash(self.server.gm, "gm")
        self.server.service.random.sample = lambda deck, count: list(deck[:count])
