"""Starts the installed game as its unit says to, and plays systemd's part, since a chroot cannot run systemd."""

import configparser
import json
import os
import pwd
import shlex
import shutil
import socket
import subprocess
import sys
import urllib.request
from pathlib import Path

from kiosk_on_a_screen import show_the_kiosk

unit = configparser.ConfigParser(interpolation=None)
unit.read("/etc/systemd/system/acehigh.service")
service = unit["Service"]
user = pwd.getpwnam(service["User"])
home = Path(service["WorkingDirectory"])
home.mkdir()
os.chown(home, user.pw_uid, user.pw_gid)

systemd = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
systemd.bind(str(home / "notify"))
(home / "notify").chmod(0o666)
systemd.settimeout(120)
options = shlex.split(Path("/etc/default/acehigh").read_text(), comments=True)[0].partition("=")[2]
name, _, power_off_file = service["Environment"].partition("=")
game = subprocess.Popen(
    [*service["ExecStart"].replace("$ACEHIGH_OPTIONS", options).split(), "--host", "127.0.0.1"],
    user=user.pw_uid,
    group=user.pw_gid,
    extra_groups=os.getgrouplist(user.pw_name, user.pw_gid),
    cwd=home,
    env={
        "NOTIFY_SOCKET": str(home / "notify"),
        "WATCHDOG_USEC": str(int(service["WatchdogSec"]) * 10**6),
        "ACEHIGH_GM_TOKEN": "a-token",
        name: power_off_file,
    },
    stdout=subprocess.PIPE,
    text=True,
)


def ask(path, body=None):
    url = json.loads(Path("/var/lib/acehigh/running.json").read_text())["url"]
    request = urllib.request.Request(
        url + path, body and json.dumps(body).encode(), {"Authorization": "Bearer a-token"}
    )
    with urllib.request.urlopen(request, timeout=60) as response:
        return json.load(response)


try:
    assert [systemd.recv(99), systemd.recv(99)] == [b"READY=1", b"WATCHDOG=1"]
    if sys.argv[1] == "first":
        ask("/api/commands", {"type": "add", "name": "Mao", "side": "player"})
    assert [each["name"] for each in ask("/api/state")["combatants"]] == ["Mao"]
    if sys.argv[1] == "first" and Path("/etc/systemd/system/acehigh-kiosk.service").exists():
        for command in ({"type": "start"}, {"type": "deal", "card": "KH"}, {"type": "next"}):
            ask("/api/commands", command)
        show_the_kiosk()
    pin = subprocess.run(["acehigh", "pin"], capture_output=True, text=True, check=True).stdout.strip()
    assert pin == ask("/gm/pin")["pin"]
    doctor = subprocess.run(["acehigh", "doctor"], capture_output=True, text=True)
    camera = "switched off by --camera none" if "--camera none" in options else "No camera was found"
    assert camera in doctor.stdout and "8 of 8" in doctor.stdout, doctor
    assert doctor.returncode == int("FAULT" in doctor.stdout), doctor
    ask("/gm/shutdown", {"please": True})
    assert f"PathExists={power_off_file}\n" in Path("/etc/systemd/system/acehigh-power-off.path").read_text()
    assert Path(power_off_file).exists()
finally:
    game.terminate()
    logged = game.communicate(timeout=int(service["TimeoutStopSec"]))[0]
    shutil.rmtree(home)
assert game.returncode == 0 and pin not in logged and "code=" not in logged
