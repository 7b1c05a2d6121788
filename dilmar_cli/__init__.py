"""The `dilmar` command. Its options and output are public; its Python names are not."""
