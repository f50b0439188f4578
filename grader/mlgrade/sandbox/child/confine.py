"""What the kernel holds a worker to: Landlock for files, seccomp for the rest, and rlimits."""

import ctypes
import errno
import os
import sys
import sysconfig
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from mlgrade.files import PACKAGE

if sys.platform != "win32":
    import resource

MAX_FILE_BYTES = 16_000_000
MAX_OPEN_FILES = 64
NOBODY = 65534

# Calls that concern only the worker itself, or files that Landlock let it open.
_ALLOWED = """
    access arch_prctl brk chdir clock_getres clock_gettime clock_nanosleep close dup dup2 dup3
    epoll_create1 epoll_ctl epoll_pwait epoll_wait exit exit_group faccessat faccessat2 fchdir
    fdatasync fstat fsync ftruncate futex getcpu getcwd getdents64 getegid geteuid getgid getpid
    getppid getrandom getrlimit getrusage gettid gettimeofday getuid lseek lstat madvise membarrier
    mkdir mkdirat mmap mprotect mremap munmap nanosleep newfstatat pause pipe pipe2 poll ppoll
    pread64 pselect6 pwrite64 read readlink readlinkat readv recvfrom rename renameat renameat2
    restart_syscall rmdir rseq rt_sigaction rt_sigprocmask rt_sigreturn sched_getaffinity
    sched_yield select sendto set_robust_list set_tid_address sigaltstack stat statx sysinfo time
    times umask uname unlink unlinkat write writev alarm setitimer getitimer
""".split()  # noqa: SIM905
_SYSTEM_FILES = (
    "/dev/urandom",
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/proc/cpuinfo",
    "/sys/devices/system/cpu",
    "/sys/fs/cgroup",  # joblib counts processors here
    "/usr/share/zoneinfo",
)
_PR_SET_PDEATHSIG, _PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, _CLONE_THREAD = 1, 22, 2, 0x10000
_PR_SET_NO_NEW_PRIVS = 38


def what_is_missing() -> str:
    """Return why this system cannot confine a worker, or nothing if it can."""
    if sys.platform != "linux":
        return "confinement needs Linux"
    import landlock

    try:
        ctypes.set_errno(0)
        landlock.landlock_abi_version()
    except (landlock.LandlockError, ValueError):  # its message chokes on a release like 6.6.105+
        return "the kernel has no Landlock (it needs Linux 5.13 or newer, with Landlock enabled)"
    try:
        _call_filter()
    except (OSError, RuntimeError):
        return "libseccomp is not installed (on Debian and Ubuntu, the package libseccomp2)"
    return ""


def become_nobody(folder: Path, libraries: Iterable[Path]) -> None:
    """For root without Landlock: give up all rights but to the scratch folder, under seccomp."""
    if sys.platform != "linux":
        raise OSError("changing the user needs Linux")
    program, libraries = _call_filter(), list(libraries)
    needed = [Path(os.__file__), folder / "work", *filter(Path.exists, libraries)]
    folder.chmod(0o711)
    os.chown(folder / "scratch", NOBODY, NOBODY)
    os.setgroups([])
    os.setgid(NOBODY)
    os.setuid(NOBODY)
    for path in needed:
        if not os.access(path, os.R_OK):  # or a right answer would fail on an import
            raise PermissionError(f"Answers run as the user nobody, who cannot read {path}.")
    _prctl(_PR_SET_PDEATHSIG, 9, 0)  # a change of user clears it
    _prctl(_PR_SET_NO_NEW_PRIVS, 1, 0)
    _prctl(_PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, ctypes.addressof(program))
    _hide_other_packages(libraries)


def _hide_other_packages(libraries: list[Path]) -> None:
    """Have Python refuse to open the packages that Landlock would hide."""
    packages = tuple(f"{Path(p).resolve()}/" for p in sys.path if p.endswith("-packages"))
    allowed = tuple(f"{path.resolve()}/" for path in libraries)

    def refuse(event: str, arguments: tuple[Any, ...]) -> None:
        if event in ("open", "import"):  # a compiled module is loaded, not opened
            file = arguments[event == "import"]
            if isinstance(file, str | bytes | os.PathLike):
                path = f"{os.fsdecode(os.path.realpath(file))}/"
                if path.startswith(packages) and not path.startswith(allowed):
                    raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), file)

    sys.addaudithook(refuse)


def limit_resources(megabytes: int) -> None:
    """Cap this process; on Linux, also let it end with its parent."""
    if sys.platform == "win32":
        return
    caps = {
        resource.RLIMIT_CORE: 0,
        resource.RLIMIT_FSIZE: MAX_FILE_BYTES,
        resource.RLIMIT_NOFILE: MAX_OPEN_FILES,
    }
    if sys.platform == "linux":
        _prctl(_PR_SET_PDEATHSIG, 9, 0)
        libraries = int(Path("/proc/self/statm").read_bytes().split()[0]) * resource.getpagesize()
        caps[resource.RLIMIT_AS] = libraries + (megabytes << 20)
    for kind, cap in caps.items():
        with suppress(ValueError):  # the system's own cap is lower
            resource.setrlimit(kind, (cap, cap))


class Rules:
    """The rules for a worker: built once in the parent, entered by each worker."""

    def __init__(self, libraries: Iterable[Path], folder: Path) -> None:
        from landlock import FSAccess, Ruleset

        ctypes.set_errno(0)  # the library takes any leftover errno for its own failure
        self._rules = Ruleset()
        libraries = list(libraries)
        read = FSAccess.READ_FILE | FSAccess.READ_DIR
        for path in (*libraries, *_runtime(), folder / "work"):
            with suppress(FileNotFoundError, PermissionError):
                self._rules.allow(path, rules=read if path.is_dir() else FSAccess.READ_FILE)
        self._rules.allow(*{path.parent for path in libraries}, rules=FSAccess.READ_DIR)
        self._rules.allow(os.devnull, rules=FSAccess.READ_FILE | FSAccess.WRITE_FILE)
        write = FSAccess.WRITE_FILE | FSAccess.TRUNCATE | FSAccess.REFER
        make = FSAccess.MAKE_REG | FSAccess.MAKE_DIR | FSAccess.REMOVE_FILE | FSAccess.REMOVE_DIR
        self._rules.allow(folder / "scratch", rules=(read | write | make) & FSAccess.all())

    def close(self) -> None:
        os.close(self._rules._fd)  # the library has no call for this

    def enter(self) -> None:
        ctypes.set_errno(0)
        self._rules.apply()
        _prctl(_PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, ctypes.addressof(_call_filter()))


def _runtime() -> Iterator[Path]:
    """Yield Python's own files and the shared libraries, without the packages among them."""
    standard = Path(os.__file__).resolve().parent
    roots = {standard, Path(sysconfig.get_path("platstdlib")).resolve() / "lib-dynload"}
    packages = {standard / "site-packages", PACKAGE}
    packages |= {Path(p).resolve() for p in sys.path if Path(p).name != "lib-dynload"} - roots
    mapped = {line.split(None, 5)[-1] for line in Path("/proc/self/maps").read_text().splitlines()}
    for library in (Path(name) for name in mapped if ".so" in name):
        if not packages.intersection(library.parents):
            roots.add(library.parent)
    unread = [*roots, *map(Path, _SYSTEM_FILES)]
    above_packages = {parent for folder in packages for parent in folder.parents}
    while unread:
        path = unread.pop()
        if path in above_packages:
            unread += [
                inner for inner in path.iterdir() if not (inner.is_symlink() and inner.is_dir())
            ]
        elif path not in packages:
            yield path


class _Program(ctypes.Structure):
    _fields_ = (("length", ctypes.c_ushort), ("instructions", ctypes.c_char_p))


@cache
def _call_filter() -> _Program:
    """Compile the filter once. It allows no socket, process, signal or change of a limit."""
    import fcntl
    import termios

    import pyseccomp as seccomp

    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))

    def allow(call: str, *conditions: object, outcome: int = seccomp.ALLOW) -> None:
        if seccomp.resolve_syscall(seccomp.Arch.NATIVE, call) >= 0:
            rules.add_rule(outcome, call, *conditions)

    for call in _ALLOWED:
        allow(call)
    for call, flags in (("open", 1), ("openat", 2)):
        # Before Linux 6.2, Landlock lets a file that is opened for reading be truncated.
        for mask, value in (
            (os.O_TRUNC, 0),
            (os.O_ACCMODE, os.O_WRONLY),
            (os.O_ACCMODE, os.O_RDWR),
        ):
            allow(call, seccomp.Arg(flags, seccomp.MASKED_EQ, mask, value))
    for command in (fcntl.F_GETFD, fcntl.F_SETFD, fcntl.F_GETFL, fcntl.F_DUPFD_CLOEXEC):
        allow("fcntl", seccomp.Arg(1, seccomp.EQ, command))
    for request in (termios.FIOCLEX, termios.FIONCLEX, termios.FIONBIO):
        allow("ioctl", seccomp.Arg(1, seccomp.EQ, request))
    allow("prlimit64", seccomp.Arg(0, seccomp.EQ, 0), seccomp.Arg(2, seccomp.EQ, 0))
    allow("clone", seccomp.Arg(0, seccomp.MASKED_EQ, _CLONE_THREAD, _CLONE_THREAD))
    for call in ("chmod", "fchmod", "fchmodat"):  # they seem to work, for shutil.copy's sake
        allow(call, outcome=seccomp.ERRNO(0))
    rules.add_rule(seccomp.ERRNO(errno.ENOSYS), "clone3")  # the C library then tries clone
    with tempfile.TemporaryFile() as file:
        rules.export_bpf(file)
        file.seek(0)
        instructions = file.read()
    return _Program(len(instructions) // 8, instructions)


def _prctl(option: int, first: int, second: int) -> None:
    if _libc.prctl(option, *map(ctypes.c_ulong, (first, second, 0, 0))):
        raise OSError(ctypes.get_errno(), f"prctl({option}) failed")


if sys.platform == "linux":
    _libc = ctypes.CDLL(None, use_errno=True)
