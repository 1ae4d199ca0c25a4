"""The screens. Each draws a view and sends moves; none counts or decides anything."""
