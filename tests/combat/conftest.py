import pytest


@pytest.fixture
def continuum(resolve):
    return lambda line: resolve(f"{line} --rules continuum")


@pytest.fixture
def says(cli):
    """The text of an answer under Continuum, or of its refusal."""

    def call(line):
        result = cli(f"resolve {line} --rules continuum")
        return result.out + result.err

    return call
