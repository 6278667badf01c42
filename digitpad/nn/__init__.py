"""Neural networks in NumPy: arrays in, arrays out.

Start with book.py, which is a whole network in six lines. Then read dense.py, activations.py,
losses.py, network.py and optimisers.py, which make any network out of layers. The files in fast/
only save time, and can be skipped.
"""
