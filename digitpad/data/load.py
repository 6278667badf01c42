from functools import cache
from digitpad.assets import RESOURCES
from digitpad.data import idx
from digitpad.data.assemble import assemble
from digitpad.data.dataset import Options
@cache
def load_dataset(name):
    return assemble("mnist", idx.read(RESOURCES/"mnist", Options(), lambda s: None), Options())
