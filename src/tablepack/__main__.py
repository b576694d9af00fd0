"""The `tablepack` script. Every worker imports it again, so it loads the commands only when it runs."""


def run() -> None:
    try:
        from tablepack.cli.main import main

        main(prog_name="tablepack")
    except KeyboardInterrupt:  # before click is there to say so
        raise SystemExit("Aborted!") from None


if __name__ == "__main__":
    run()
