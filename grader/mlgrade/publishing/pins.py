"""The installed versions of the libraries, as constraints that hold on other Pythons too.

A release is pinned only for the Pythons that its metadata vouches for. On the others the installer
chooses, within the ranges that mlgrade itself asks for.
"""

import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from importlib.metadata import Distribution, PackageNotFoundError, distribution
from typing import NamedTuple

from packaging.requirements import Requirement
from packaging.specifiers import Specifier, SpecifierSet
from packaging.utils import canonicalize_name
from packaging.version import Version

MINORS = range(11, 15)  # of the Pythons 3 that a handout names
OUR_MINOR = min(sys.version_info.minor, MINORS[-1])


class Pin(NamedTuple):
    name: str
    version: str
    minors: list[int]
    limits: tuple[Specifier, ...] = ()  # on the Python within those, such as >=3.11.5

    def __str__(self) -> str:
        first, last = self.minors[0], self.minors[-1]
        markers = [f'python_version >= "3.{first}"', f'python_version <= "3.{last}"']
        markers += [f'python_full_version {one.operator} "{one.version}"' for one in self.limits]
        return f"{self.name}=={self.version} ; {' and '.join(markers)}"


def pins(libraries: Iterable[str] = ()) -> list[Pin]:
    """Pin what mlgrade and `libraries` need, as far as it is installed here."""
    found: dict[str, Distribution] = {}
    wanted = ["mlgrade", *libraries]
    while wanted:
        if (name := canonicalize_name(wanted.pop())) not in found:
            with suppress(PackageNotFoundError):
                found[name] = distribution(name)
                for needed in map(Requirement, found[name].requires or ()):
                    if not needed.marker or needed.marker.evaluate({"extra": ""}):
                        wanted.append(needed.name)
    del found["mlgrade"]
    return [pin for name in sorted(found) if (pin := pin_of(name, found[name])).minors]


def unpinned() -> list[str]:
    """Name what mlgrade needs, in a form that replaces none of a hosted kernel's libraries."""
    needs = map(Requirement, distribution("mlgrade").requires or ())
    return [
        need.name if need.name == "scikit-learn" else str(need)
        for need in needs
        if "extra" not in str(need.marker)
    ]


def pin_of(name: str, installed: Distribution) -> Pin:
    version, metadata = Version(installed.version), installed.metadata
    if version.is_devrelease:  # no index need have it
        return Pin(name, version.public, [])
    supported = SpecifierSet(",".join(metadata.get_all("Requires-Python") or ()))
    minors = [minor for minor in MINORS if any(map(supported.contains, _pythons([minor])))]
    if not re.search(r"(?m)^Tag: \w+-(none|abi3)-", installed.read_text("WHEEL") or ""):
        # Compiled for each Python: there are no wheels for one that came out after the release.
        classifiers = "\n".join(metadata.get_all("Classifier") or ())
        newest = max([OUR_MINOR, *map(int, re.findall(r"Python :: 3\.(\d+)", classifiers))])
        minors = [minor for minor in minors if minor <= newest]
    limits = (one for one in supported if not all(map(one.contains, _pythons(minors))))
    return Pin(name, version.public, minors, tuple(sorted(limits, key=str)))


def _pythons(minors: list[int]) -> list[str]:
    return [f"3.{minor}.{patch}" for minor in minors for patch in range(30)]
