"""Views of a result. Each is a Jinja2 template in templates/, or plain JSON."""
