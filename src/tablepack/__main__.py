"""The `tablepack` script. Every worker imports it again, so it loads the commands only when it runs."""


def run() -> None:
    from tablepack.cli.main import main

    main(prog_name="tablepack")


if __name__ == "__main__":
    run()
