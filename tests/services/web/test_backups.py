"""Backup and restore on the host's page."""

import io
import os
import re
import socket
import subprocess
from contextlib import contextmanager
from zipfile import ZipFile

from playwright.sync_api import expect

from pinocchio_services.storage.backup.archive import LIMIT_BYTES, pack
from tests.broker import PATIENCE_S
from tests.browser import browsing, serious_faults
from tests.command import PINOCCHIO
from tests.services.storage.full_disk import NO_ROOM, full_disk
from tests.services.storage.journal.evening import START, pinocchio
from tests.services.web.served import Served


def post(table, path, body=None, secret=None, **headers):
    headers |= {"Origin": table.url, "Authorization": f"Bearer {secret or table.secret}"}
    return table.request(path, "POST", body, **headers)


def test_both_need_the_secret_and_a_bad_file_changes_nothing(served):
    assert [post(served, f"/api/{end}", secret="guess").status for end in ("backup", "restore")] == [403, 403]
    refusal = post(served, "/api/restore?name=cat.jpg", b"meow" * 5000)
    assert (refusal.status, refusal.text[:29]) == (422, "cat.jpg: this is not a backup")
    assert post(served, "/api/restore", **{"Content-Length": str(LIMIT_BYTES + 1)}).status == 413
    assert list(served.data.glob("*re[sp]*")) == []


def test_a_board_that_a_script_drives_refuses_to_restore_and_leaves_nothing_staged(tmp_path):
    pinocchio("play", "-", "--data", tmp_path, script=START)
    pack(tmp_path, backup := io.BytesIO())
    with Served(tmp_path) as table:
        refusal = post(table, "/api/restore", backup.getvalue())
    assert (refusal.status, "use pinocchio restore" in refusal.text) == (409, True)
    assert list(tmp_path.glob(".restore*")) == []


def test_the_page_says_what_is_saved_and_what_is_not(served):
    with browsing() as browser:
        page = browser.open(f"{served.url}/host#{served.secret}")
        expect(page.locator("#saving")).to_have_text("Everything is saved.")
        with full_disk():
            page.locator("#sound").click()
            expect(page.locator("#saving")).to_contain_text(f"names, rules, lights and sound. {NO_ROOM}.")
            expect(page.locator("#health")).not_to_contain_text("Board is well")
        expect(page.locator("#health")).to_contain_text("Board is well")


@contextmanager
def demo_as_a_service(data, systemd):
    command = [*PINOCCHIO, "demo", "--http", "0", "--data", data]
    environment = os.environ | {"NOTIFY_SOCKET": systemd.getsockname()}
    pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=environment, text=True, **pipes) as process:
        try:
            yield process, next(filter(None, (re.search(r"http://\S+", line) for line in process.stderr)))[0]
        finally:
            process.kill()


def test_the_host_saves_a_backup_and_restores_it_on_the_running_board(tmp_path):
    data, file = tmp_path / "data", tmp_path / "saved.zip"
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(str(tmp_path / "n"))
        systemd.settimeout(PATIENCE_S)
        with demo_as_a_service(data, systemd) as (process, url):
            with browsing() as browser:
                secret = (data / "host-secret").read_text()
                page = browser.open(f"{url}host#{secret.strip()}")
                with page.expect_download() as download:
                    page.get_by_text("Save a backup").click()
                assert re.fullmatch(r"pinocchio-table-[\d-]{10}\.zip", download.value.suggested_filename)
                download.value.save_as(file)
                page.locator("#sound").click()
                expect(page.locator("#health")).to_contain_text("Sound off")

                page.locator("#restore").set_input_files(file)
                assert serious_faults(page) == []
                page.get_by_text("Restore it").click()
                expect(page.locator("#backup-outcome")).to_contain_text("as replaced-1")
                expect(page.locator("#health")).not_to_contain_text("Sound off")
                page.locator("#sound").click()
                expect(page.locator("#health")).to_contain_text("Sound off")
                browser.forgive("WebSocket")
            process.terminate()
            assert process.wait(PATIENCE_S) == 0
            assert "Traceback" not in process.stderr.read()
        assert [systemd.recv(64) for _ in range(4)] == [b"READY=1", b"WATCHDOG=1", b"READY=1", b"STOPPING=1"]
    assert "mute" in (data / "replaced-1/choices.json").read_text()
    assert (data / "host-secret").read_text() == secret == ZipFile(file).read("host-secret").decode()
