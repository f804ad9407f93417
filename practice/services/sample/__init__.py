"""A sample class and family, whose history simulated children play."""

from practice.services.sample.adding import Sample, SignIn, add
from practice.services.sample.removing import Removal, remove

__all__ = ["Removal", "Sample", "SignIn", "add", "remove"]
