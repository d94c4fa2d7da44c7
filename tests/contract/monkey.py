"""Random real input: keys, pad, pointer and wheel, with pauses, resizes and switches of game."""

import random

from games.kit.input.bindings import PAD_LABELS

PAD = [button for button in PAD_LABELS if not button.startswith("lstick_")]
STRAY_KEYS = ["enter", "space", "tab", "q", "z", "9", "lshift", "backspace", "f3"]
SIZES = [(1280, 720), (390, 844), (844, 390), (640, 480), (1, 1), (30, 900), (1000, 12)]


class Monkey:
    def __init__(self, driver, game, seed):
        self.driver, self.game, self.random = driver, game, random.Random(seed)
        self.keys = [key for binding in game.bindings for key in binding.keys] * 3 + STRAY_KEYS
        self.size = driver.app.engine.size

    def play(self, inputs):
        moves = {
            self.tap_key: 250,
            self.hold_key: 120,
            self.use_pad: 120,
            self.click_anywhere: 130,
            self.click_button: 150,
            self.drag: 30,
            self.hold_pointer: 60,
            self.wheel: 20,
            self.wait: 100,
            self.pause: 8,
            self.resize: 2,
            self.switch: 1,
        }
        for move in self.random.choices(list(moves), list(moves.values()), k=inputs):
            self.stay_in_the_game()
            move()

    def stay_in_the_game(self):
        """It may wander into the menus, but most of its input is for the game."""
        app = self.driver.app
        if app.runner is None or app.runner.game is not self.game or app.session is None:
            self.driver.open(self.game.id)
        elif app.state == "Paused" and self.random.random() < 0.25:
            self.driver.press("escape")

    def spot(self):
        return tuple(self.random.uniform(0, side) for side in self.size)

    def tap_key(self):
        self.driver.press(self.random.choice(self.keys))

    def hold_key(self):
        change = self.random.choice([self.driver.key_down, self.driver.key_up, self.driver.key_up])
        change(self.random.choice(self.keys))

    def use_pad(self):
        if self.random.random() < 0.3:
            push = self.random.choice([0, 1])
            self.driver.stick(*(push * self.random.uniform(-1, 1) for _ in "xy"))
        elif (button := self.random.choice(PAD)) != "start":
            self.driver.pad(button)

    def click_anywhere(self):
        self.driver.click_at(*self.spot())

    def click_button(self):
        huds = self.driver.huds()
        buttons = [
            b for hud in huds for b in hud.buttons.pressable if b.visible and b.key != "Pause"
        ]
        if buttons:
            x, y = self.random.choice(buttons).visible.center
            area = huds[0].area
            self.driver.click_at(x / area.width * self.size[0], y / area.height * self.size[1])

    def drag(self):
        self.driver.drag(self.spot(), self.spot(), 0.05)

    def hold_pointer(self):
        if self.random.random() < 0.5:
            self.driver.pointer_up()
        else:
            self.random.choice([self.driver.pointer_down, self.driver.pointer_move])(*self.spot())

    def wheel(self):
        self.driver.wheel(*self.spot(), self.random.randint(-4, 4))

    def wait(self):
        self.driver.advance(self.random.choice([0.1, 0.2, 0.6]))

    def pause(self):
        if self.random.random() < 0.5:
            self.driver.press("escape")
        else:
            self.driver.focus(False)
            self.driver.focus(True)

    def resize(self):
        self.size = self.random.choice(SIZES)
        self.driver.resize(*self.size)

    def switch(self):
        self.driver.open(self.random.choice(list(self.driver.app.games)))
