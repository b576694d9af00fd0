"""Each commit has a version of its own, however it is fetched. Without that, pip would keep the old code."""

import shutil
import subprocess

import pytest
from hatchling.builders.sdist import SdistBuilder
from support import CHECKOUT


def git(folder, *arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    return subprocess.check_output(["git", "-C", folder, *identity, *arguments], text=True).strip()


def version(folder):
    return SdistBuilder(str(folder)).metadata.version


def expected(repository):
    return f"0.1.0+g{git(repository, 'rev-parse', 'HEAD')[:9]}"


@pytest.fixture
def repository(tmp_path):
    folder = tmp_path / "repository"
    folder.mkdir()
    for name in ("pyproject.toml", "README.md", ".gitattributes", ".git_archival.txt"):
        shutil.copy(CHECKOUT / name, folder)
    git(folder, "init")
    git(folder, "add", ".")
    git(folder, "commit", "-m", "First")
    git(folder, "commit", "--allow-empty", "-m", "Second")
    return folder


def test_the_version_follows_the_commit_and_no_tag(repository):
    before = version(repository)
    git(repository, "commit", "--allow-empty", "-m", "Third")
    git(repository, "tag", "spring-2031")
    assert before != version(repository) == expected(repository)


@pytest.mark.filterwarnings("ignore:.*is shallow")
def test_a_shallow_clone_has_the_same_version(repository, tmp_path):
    git(tmp_path, "clone", "--depth=1", repository.as_uri(), "shallow")
    assert version(tmp_path / "shallow") == expected(repository)


def test_an_archive_has_the_same_version(repository, tmp_path):
    git(repository, "archive", "--output", tmp_path / "archive.zip", "HEAD")
    shutil.unpack_archive(tmp_path / "archive.zip", tmp_path / "archive")
    assert version(tmp_path / "archive") == expected(repository)


def test_an_sdist_has_the_same_version(repository, tmp_path):
    [sdist] = SdistBuilder(str(repository)).build(directory=str(tmp_path))
    subprocess.run(["tar", "-xf", sdist], cwd=tmp_path, check=True)
    assert version(sdist.removesuffix(".tar.gz")) == expected(repository)


@pytest.mark.filterwarnings("ignore:.*archiv")
def test_a_bare_copy_of_the_files_still_installs(repository):
    shutil.rmtree(repository / ".git")
    assert version(repository) == "0.1.0+unknown"
