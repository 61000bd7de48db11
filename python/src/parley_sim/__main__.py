from .java import parley

parley()
