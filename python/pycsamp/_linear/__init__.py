"""The linear map of a problem: one face for arrays, operators, files and Dask."""

from .blas import in_blas
from .composed import beside_identity, compose
from .factorisation import Factorisation, factorisation, gram
from .forms import Form, as_form, as_map, prepare_stored_operator
from .map import Map
from .stored import DenseMap

__all__ = [
    "DenseMap",
    "Factorisation",
    "Form",
    "Map",
    "as_form",
    "as_map",
    "beside_identity",
    "compose",
    "factorisation",
    "gram",
    "in_blas",
    "prepare_stored_operator",
]
