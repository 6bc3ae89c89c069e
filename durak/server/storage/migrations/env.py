"""Alembic's entry point. `revisions.upgrade` passes the connection in."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
with context.begin_transaction():
    context.run_migrations()
