"""Panda3D's `bdist_apps`, with archives named for players and a list of their checksums."""

import hashlib
import tarfile
from pathlib import Path

from direct.dist.commands import bdist_apps

from scripts.bundle.options import PLATFORMS

_RUNNABLE = ("fivefold", "add-to-menu.sh")


class Archive(bdist_apps):
    def run(self) -> None:
        super().run()  # This ends in the folder of the archives.
        archives = sorted(Path().glob(f"{self.distribution.get_fullname()}-*"))
        lines = [
            f"{hashlib.sha256(archive.read_bytes()).hexdigest()}  {archive.name}\n"
            for archive in archives
            if archive.suffix in (".gz", ".zip")
        ]
        Path("SHA256SUMS").write_text("".join(lines), newline="\n")

    def create_zip(self, basename: str, build_dir: str) -> None:
        super().create_zip(self._name(build_dir), build_dir)

    def create_tarball(self, basename: str, build_dir: str, tar_compression: str) -> None:
        # Level 9, the default, takes several times as long to save a hundredth.
        with tarfile.open(f"{self._name(build_dir)}.tar.gz", "w:gz", compresslevel=6) as archive:
            archive.add(build_dir, self._get_archive_basedir(), filter=_for_anyone)

    def _get_archive_basedir(self) -> str:
        """With the version in it, so that an update is never unpacked over an older build."""
        name: str = self.distribution.get_fullname()
        return name

    def _name(self, build_dir: str) -> str:
        return f"{self.distribution.get_fullname()}-{PLATFORMS[Path(build_dir).name]}"


def _for_anyone(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.mode = 0o755 if member.isdir() or Path(member.name).name in _RUNNABLE else 0o644
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member
