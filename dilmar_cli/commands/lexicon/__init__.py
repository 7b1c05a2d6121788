from dilmar.support import Text
from dilmar_cli.commands.declaring import Group
from dilmar_cli.commands.lexicon import audit, build, check, compare, export, personal, review, scan, search

lexicon = Group(
    "lexicon",
    [Text("Look words up, keep a personal list, and build a lexicon.")],
    ["dilmar lexicon check бала бару"],
    commands=[
        build.build,
        check.check,
        search.search,
        export.export,
        personal.add,
        personal.remove,
        personal.undo,
        personal.personal,
        review.review,
        scan.scan,
        audit.audit,
        compare.stats,
        compare.diff,
    ],
)
