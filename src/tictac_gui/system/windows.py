"""Calls into Windows itself. No other system imports this."""

import ctypes
import sys
from collections.abc import Sequence
from contextlib import suppress

assert sys.platform == "win32"

import winreg  # noqa: E402

APP_ID = "TicTacGui.Game"
CREATE_SUSPENDED = 0x4


def introduce_process() -> None:
    """Ask for sharp drawing, and for a task bar icon of our own in place of Python's."""
    with suppress(AttributeError, OSError):
        ctypes.OleDLL("shcore").SetProcessDpiAwareness(1)
    if not getattr(sys, "frozen", False):  # the built program is known by its own file
        with suppress(AttributeError, OSError):
            ctypes.OleDLL("shell32").SetCurrentProcessExplicitAppUserModelID(APP_ID)


def display_language() -> str:
    """The language of Windows's own menus, such as "es-MX"."""
    name = ctypes.create_unicode_buffer(85)
    kernel = ctypes.windll.kernel32
    kernel.LCIDToLocaleName(kernel.GetUserDefaultUILanguage() & 0xFFFF, name, len(name), 0)
    return name.value


def list_separator() -> str:
    """The one in the user's regional settings, which Excel follows."""
    separator = ctypes.create_unicode_buffer(8)
    locale_slist = 0x0C
    ctypes.windll.kernel32.GetLocaleInfoEx(None, locale_slist, separator, len(separator))
    return separator.value


def saved_games_folder() -> str | None:
    """The known folder of that name, wherever the user or their school has put it."""
    folder_id = bytes.fromhex("ff325c4c9dbbb043b5b42d72e54eaaa4")  # FOLDERID_SavedGames
    even_if_missing = 0x4000  # KF_FLAG_DONT_VERIFY
    path = ctypes.c_wchar_p()
    ctypes.windll.shell32.SHGetKnownFolderPath(folder_id, even_if_missing, None, ctypes.byref(path))
    found = path.value
    ctypes.windll.ole32.CoTaskMemFree(path)
    return found


def is_packaged() -> bool:
    """Whether this Python came from the Store, which hides what it writes to AppData."""
    with suppress(AttributeError):
        length = ctypes.c_uint32(0)
        buffer_too_small = 122  # which only a process that has a package is told
        answer = ctypes.windll.kernel32.GetCurrentPackageFullName(ctypes.byref(length), None)
        return bool(answer == buffer_too_small)
    return False


def apps_are_dark() -> bool:
    path = r"Software\Microsoft\Windows\CurrentVersion\Themes\Personalize"
    with suppress(OSError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, path) as key:
        return bool(winreg.QueryValueEx(key, "AppsUseLightTheme")[0] == 0)
    return False


def scan_code(virtual_key: int) -> int:
    """A key's place, with the E0 prefix without which a media key has the code of a letter."""
    return int(ctypes.windll.user32.MapVirtualKeyW(virtual_key, 4))


def character_at(scan_code: int) -> int:
    """The code point of what is printed on the key in that place."""
    user = ctypes.windll.user32
    return int(user.MapVirtualKeyW(user.MapVirtualKeyW(scan_code, 1), 2) & 0xFFFF)


def message_box(title: str, message: str, *, is_error: bool) -> None:
    ctypes.windll.user32.MessageBoxW(None, message, title, 0x10 if is_error else 0x40)


def write_shortcut(path: str, command: Sequence[str], icon_path: str, description: str) -> None:
    """Write a .lnk file.

    The standard library has no COM, so methods are called by their place in the interface.
    """
    from subprocess import list2cmdline
    from uuid import UUID

    def call(instance: ctypes.c_void_p, place: int, *arguments: object) -> None:
        methods = ctypes.cast(instance, ctypes.POINTER(ctypes.POINTER(ctypes.c_void_p))).contents
        kinds = [ctypes.c_void_p] * (1 + len(arguments))  # it takes text, numbers and pointers
        ctypes.WINFUNCTYPE(ctypes.HRESULT, *kinds)(methods[place])(instance, *arguments)

    shell_link, i_shell_link, i_persist_file = (
        UUID(f"{number:08x}-0000-0000-c000-000000000046").bytes_le
        for number in (0x21401, 0x214F9, 0x10B)
    )
    query_interface, release, save = 0, 2, 6
    set_description, set_arguments, set_icon_location, set_path = 7, 11, 17, 20
    com = ctypes.OleDLL("ole32")
    link = ctypes.c_void_p()
    file = ctypes.c_void_p()
    com.CoInitialize(None)
    com.CoCreateInstance(shell_link, None, 1, i_shell_link, ctypes.byref(link))
    call(link, set_path, command[0])
    call(link, set_arguments, list2cmdline(command[1:]))
    call(link, set_description, description)
    call(link, set_icon_location, icon_path, 0)
    if not getattr(sys, "frozen", False):  # so that the task bar joins the window to its shortcut
        store = ctypes.c_void_p()
        text = ctypes.create_unicode_buffer(APP_ID)
        i_property_store = UUID("886d8eeb-8cf2-4446-8d02-cdba1dbdcf99").bytes_le
        app_id_key = UUID("9f4c2855-9f79-4b39-a8d0-e1d42de1d5f3").bytes_le + bytes([5, 0, 0, 0])
        wide_string, set_value, commit = 31, 6, 7
        variant = (ctypes.c_uint64 * 3)(wide_string, ctypes.addressof(text))
        call(link, query_interface, i_property_store, ctypes.byref(store))
        call(store, set_value, app_id_key, ctypes.byref(variant))
        call(store, commit)
        call(store, release)
    call(link, query_interface, i_persist_file, ctypes.byref(file))
    call(file, save, path, 1)
    for instance in (file, link):
        call(instance, release)


class _JobLimits(ctypes.Structure):
    """JOBOBJECT_EXTENDED_LIMIT_INFORMATION."""

    _fields_ = (
        ("time_limits", ctypes.c_int64 * 2),
        ("flags", ctypes.c_uint32),
        ("working_set", ctypes.c_size_t * 2),
        ("process_limit", ctypes.c_uint32),
        ("affinity", ctypes.c_size_t),
        ("classes", ctypes.c_uint32 * 2),
        ("io_counters", ctypes.c_uint64 * 6),
        ("process_memory", ctypes.c_size_t),
        ("job_memory", ctypes.c_size_t),
        ("peaks", ctypes.c_size_t * 2),
    )


def resume_in_a_job(process_id: int, memory_limit: int) -> ctypes.c_void_p:
    """Put a suspended process into a job that ends with this process, and let it run."""
    limit_job_memory, kill_on_close, no_crash_box = 0x200, 0x2000, 0x400
    extended_limits, all_access = 9, 0x1FFFFF
    kernel = ctypes.WinDLL("kernel32")
    kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = ctypes.c_void_p
    job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
    limits = _JobLimits(
        flags=limit_job_memory | kill_on_close | no_crash_box, job_memory=memory_limit
    )
    kernel.SetInformationJobObject(
        job, extended_limits, ctypes.byref(limits), ctypes.sizeof(limits)
    )
    process = ctypes.c_void_p(kernel.OpenProcess(all_access, False, process_id))
    kernel.AssignProcessToJobObject(job, process)
    ctypes.WinDLL("ntdll").NtResumeProcess(process)
    kernel.CloseHandle(process)
    return job


def end_job(job: ctypes.c_void_p) -> None:
    ctypes.windll.kernel32.TerminateJobObject(job, 1)
    ctypes.windll.kernel32.CloseHandle(job)


def keep_the_clipboard() -> None:
    """Have Windows fetch the text now. Tk hands it over only when asked, and not at the exit."""
    unicode_text = 13
    user = ctypes.windll.user32
    if user.OpenClipboard(None):
        user.GetClipboardData(unicode_text)
        user.CloseClipboard()
