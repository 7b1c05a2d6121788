import click

from dilmar_cli.commands.lexicon import audit, build, check, compare, export, personal, scan, search


@click.group(
    commands=[
        build.build,
        check.check,
        search.search,
        export.export,
        personal.add,
        personal.remove,
        personal.personal,
        scan.scan,
        audit.audit,
        compare.stats,
        compare.diff,
    ]
)
def lexicon() -> None:
    """Look words up, keep a personal list, and build a lexicon.

    \b
    Example:
      dilmar lexicon check бала бару
    """
