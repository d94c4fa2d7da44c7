import subprocess
import sys

from tests.real_window import ROOT

LOAD = """
import sys
from games.host.platform import sdl
sys.addaudithook(lambda event, details: event == "subprocess.Popen" and print(details[1]))
print("sdl2dll" in sdl.load("GAMECONTROLLER").get_dll_file())
"""


def test_loading_takes_the_packaged_library_and_starts_no_other_program():
    assert subprocess.check_output([sys.executable, "-c", LOAD], cwd=ROOT, text=True) == "True\n"
