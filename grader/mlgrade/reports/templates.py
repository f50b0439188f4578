"""The one Jinja2 environment. Jinja2 is imported when the first template is needed."""

from functools import cache as once
from typing import TYPE_CHECKING

from mlgrade import __version__, cache
from mlgrade.files import HOME
from mlgrade.reports.plain import example

if TYPE_CHECKING:
    import jinja2


@once
def environment() -> "jinja2.Environment":
    import jinja2
    from jinja2.bccache import Bucket

    class Compiled(jinja2.BytecodeCache):
        """Compiling the templates would be a large part of a repeated check."""

        versions = f"{__version__}-{jinja2.__version__}"

        def load_bytecode(self, bucket: Bucket) -> None:
            bucket.bytecode_from_string(cache.read(f"templates/{bucket.key}", self.versions) or b"")

        def dump_bytecode(self, bucket: Bucket) -> None:
            cache.write(f"templates/{bucket.key}", self.versions, bucket.bytecode_to_string())

    made = jinja2.Environment(
        loader=jinja2.FileSystemLoader(HOME / "templates"),
        bytecode_cache=Compiled(),
        autoescape=jinja2.select_autoescape(("html.j2", "xml.j2")),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    made.globals["plain_example"] = example
    return made


def render(template: str, **values: object) -> str:
    return environment().get_template(template).render(values)
