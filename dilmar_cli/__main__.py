"""The entry point. It imports the rest itself, so that Ctrl-C meanwhile is no more than an interruption."""

import sys


def main() -> None:
    try:
        from dilmar_cli.main import run

        run()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
